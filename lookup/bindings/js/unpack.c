/* A tiny module that unpacks the main one. LZMA makes the package a sixth smaller than gzip would, and no
 * JavaScript engine has it built in. */
#include <LzmaDec.h>
#include <unistd.h>

/* A .lzma file starts with the coder's settings and an 8-byte length. */
enum { HEADER_SIZE = LZMA_PROPS_SIZE + 8 };

/* The module is used once and dropped, so its memory is only ever taken. */
static void* take(void* self, size_t size) {
  (void)self;
  return sbrk((intptr_t)size);
}

static void give_back(void* self, void* memory) { (void)self, (void)memory; }

/* The `size` bytes that a .lzma file holds, or NULL. */
Byte* unpack(const Byte* file, size_t file_size, size_t size) {
  ISzAlloc allocator = {take, give_back};
  ELzmaStatus status;
  size_t packed_size = file_size - HEADER_SIZE;
  Byte* bytes = take(NULL, size);
  const SRes result = LzmaDecode(bytes, &size, file + HEADER_SIZE, &packed_size, file, LZMA_PROPS_SIZE,
                                 LZMA_FINISH_END, &status, &allocator);
  return result == SZ_OK ? bytes : NULL;
}
