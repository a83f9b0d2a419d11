# shellcheck shell=bash
# What the scripts share. Source it; MAKE24_BUILD_DIR moves the build folder.

root=$(cd "$(dirname "${BASH_SOURCE[0]}")/.." && pwd)
build_dir=${MAKE24_BUILD_DIR:-$root/build}
jobs=$(getconf _NPROCESSORS_ONLN)

# need PACKAGE...: installs those of these Debian packages that are missing, and says so first. Elsewhere it
# names them and goes on, since they may be there under other names.
need() {
  if ! command -v apt-get >/dev/null || ! command -v dpkg-query >/dev/null; then
    echo "This needs your system's equivalents of these Debian packages (see README.md): $*" >&2
    return
  fi
  local package missing=() as_root=()
  for package in "$@"; do
    dpkg-query -W -f '${db:Status-Status}\n' "$package" 2>/dev/null | grep -qx installed || missing+=("$package")
  done
  if ((${#missing[@]} == 0)); then return; fi
  echo "Installing with apt-get: ${missing[*]}" >&2
  if ((EUID != 0)); then
    if ! command -v sudo >/dev/null; then
      echo "That needs root, and there is no sudo. As root, run: apt-get install ${missing[*]}" >&2
      return 1
    fi
    as_root=(sudo)
  fi
  (
    flock 9 # .ci/run runs two scripts at once, and apt serves only one
    "${as_root[@]}" apt-get update -qq || echo "apt-get update failed; trying with the lists as they are"
    "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends "${missing[@]}"
  ) 9<"$root/scripts/common.sh" >&2
}

# debian_source [APT FLAG...] PACKAGE: fetches a source package of the system's release into the current folder. A
# list and a cache of our own need no root, and leave the system's as they are.
debian_source() {
  local release apt=(apt-get -qq -o "Dir::Etc::SourceList=$PWD/sources.list" -o "Dir::Etc::SourceParts=$PWD/parts"
    -o "Dir::State::Lists=$PWD/lists" -o "Dir::Cache=$PWD/cache" -o "APT::Sandbox::User=$(id -un)")
  release=$(sed -n 's/^VERSION_CODENAME=//p' /etc/os-release | tr -d '"')
  mkdir -p lists/partial cache parts
  # shellcheck disable=SC2016 # apt expands these
  apt-get indextargets --no-release-info --format 'deb-src $(REPO_URI) $(RELEASE) $(COMPONENT)' \
    'Identifier: Packages' "Release: $release" 'Component: main' | sort -u >sources.list
  "${apt[@]}" update && "${apt[@]}" source "$@"
}

need_build_tools() {
  need g++ make cmake libsqlite3-dev libboost-program-options-dev nlohmann-json3-dev libkainjow-mustache-dev robin-map-dev catch2
}

# build TARGET...: configures the build folder if it is new, and builds. Its output goes to standard error.
build() {
  need_build_tools
  if [[ ! -f $build_dir/Makefile && ! -f $build_dir/build.ninja ]]; then
    cmake -S "$root" -B "$build_dir" >&2
  fi
  # Paths then count as relative, so that ccache can serve scripts/build-python, which compiles a copy of the sources.
  CCACHE_BASEDIR=$root cmake --build "$build_dir" --parallel "$jobs" --target "$@" >&2
}

# sanitized_build SANITIZERS: makes `build` use Clang with these sanitizers, in a folder of their own.
sanitized_build() {
  need_build_tools
  need clang libclang-rt-dev
  build_dir=$build_dir/${1%%,*}
  local flags="-O1 -gline-tables-only -fsanitize=$1 -fno-sanitize-recover=all"
  # Tracing comparisons for the fuzzer would make everything several times slower.
  if [[ $1 == *fuzzer* ]]; then flags+=" -fno-sanitize-coverage=trace-cmp"; fi
  cmake -S "$root" -B "$build_dir" -DCMAKE_BUILD_TYPE=None -DMAKE24_BUILD_SHARED=OFF \
    -DCMAKE_C_COMPILER=clang -DCMAKE_C_FLAGS="$flags" \
    -DCMAKE_CXX_COMPILER=clang++ -DCMAKE_CXX_FLAGS="$flags -D_GLIBCXX_ASSERTIONS" >&2
}
