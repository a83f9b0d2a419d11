/* SQLite's operating system inside the module. Its in-memory databases need one to be registered, and ask it
 * for no file. */
#include <sqlite3.h>
#include <string.h>

static int refuse_to_open(sqlite3_vfs* vfs, const char* name, sqlite3_file* file, int flags, int* granted) {
  (void)vfs, (void)name, (void)flags, (void)granted;
  file->pMethods = NULL;
  return SQLITE_CANTOPEN;
}

/* Only writing needs chance. */
static int no_randomness(sqlite3_vfs* vfs, int size, char* bytes) {
  (void)vfs;
  memset(bytes, 0, (size_t)size);
  return size;
}

int sqlite3_os_init(void) {
  static sqlite3_vfs vfs = {.iVersion = 1,
                            .szOsFile = sizeof(sqlite3_file),
                            .mxPathname = 512,
                            .zName = "none",
                            .xOpen = refuse_to_open,
                            .xRandomness = no_randomness};
  return sqlite3_vfs_register(&vfs, 1);
}

int sqlite3_os_end(void) { return SQLITE_OK; }
