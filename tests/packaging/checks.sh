# shellcheck shell=bash
# What the tests of the packages share. Source it after scripts/common.sh; $work is a folder outside the checkout.

work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT

step() { echo "[${SECONDS}s] $*"; }

fail() {
  echo "FAILED: $*" >&2
  exit 1
}

# quietly COMMAND...: shows the output only if the command fails.
quietly() {
  "$@" >"$work/log" 2>&1 || fail "$*"$'\n'"$(tail -n 60 "$work/log")"
}

# expect STATUS PATTERN COMMAND...: the command exits so, and its output matches the extended regular expression.
expect() {
  local wanted=$1 pattern=$2 output status=0
  shift 2
  output=$("$@" 2>&1) || status=$?
  [[ $status == "$wanted" && $output =~ $pattern ]] ||
    fail "$*"$'\n'"should exit with $wanted and match /$pattern/, but exited with $status:"$'\n'"$output"
}

# same WHAT GOT WANTED
same() {
  [[ $2 == "$3" ]] || fail "$1"$'\n'"$(diff <(echo "$2") <(echo "$3"))"
}

# example_works PROGRAM COMMAND...: the command, which runs lookup/examples/example.c, deals as the program does.
example_works() {
  local hand
  hand=$("$1" deal --day 2030-01-01)
  shift
  expect 0 "Make 24 from $hand.* is correct: solution 1 of" "$@"
}

# make_pack PROGRAM FILE
make_pack() { quietly "$1" generate --puzzles - -o "$2" <<<$'4 4 10 10\n3 3 8 8\n1 2 3 4'; }

# copy_game FOLDER PROGRAM: the game in that folder of tests/packaging comes to the current one, with a pack.
copy_game() {
  cp "${root:?}"/lookup/examples/{example.c,play.cpp} "$root"/tests/packaging/{*.c,*.cpp,parts.cmake,"$1/CMakeLists.txt"} .
  make_pack "$2" 'my levels.db'
}

# parts_work FOLDER: the programs of parts.cmake that were built there.
parts_work() {
  local program
  for program in table_only play_only own_pack; do expect 0 '^8/\(3-8/3\)$' "$1/$program"; done
}

# The functions that a make24.h declares, sorted.
declared_names() { grep '^MAKE24_API' "$1" | grep -oE 'make24_[a-z0-9_]+\(' | tr -d '(' | sort; }

# without_build_folder COMMAND...: moves the build folder aside while the command runs.
without_build_folder() (
  local away=${build_dir:?}.away.$$
  mv "$build_dir" "$away"
  trap 'mv -T "$away" "$build_dir"' EXIT
  "$@"
)
