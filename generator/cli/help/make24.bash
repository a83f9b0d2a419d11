# shellcheck shell=bash
# The program says what may follow. It exits with 0 where a file's name may.
_make24() {
  local offers
  offers=$(make24 --complete "${COMP_WORDS[@]:1:COMP_CWORD-1}" "$2") && compopt -o default 2>/dev/null
  read -r -d '' -a COMPREPLY < <(cut -f1 <<<"$offers")
  return 0
}
complete -F _make24 make24
