# shellcheck shell=bash
# What scripts/build-js and scripts/lint-js share. Source it after scripts/common.sh.

js_dir=${root:?}/lookup/bindings/js
PATH=$js_dir/node_modules/.bin:$PATH

# Installs the tools that package-lock.json lists, unless they are there.
need_js_tools() {
  command -v node >/dev/null || need nodejs
  command -v npm >/dev/null || need npm
  if [[ ! $js_dir/node_modules/.package-lock.json -nt $js_dir/package-lock.json ]]; then
    echo "Installing with npm: the tools in lookup/bindings/js/package.json" >&2
    (cd "$js_dir" && npm ci --include=dev --ignore-scripts --no-audit --no-fund >&2)
  fi
}
