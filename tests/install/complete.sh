#!/bin/bash
# Prints what a shell offers at the end of a line, a word to a line.
# Usage: complete.sh bash|zsh|fish FILE LINE
set -e
shell=$1 file=$2 line=$3

in_bash() {
    # shellcheck disable=SC2317 # The file calls it, and the real one works only at a prompt.
    compopt() { :; }
    # shellcheck source=/dev/null
    . "$file"
    read -r -a COMP_WORDS <<<"$line"
    [[ $line != *' ' ]] || COMP_WORDS+=('')
    COMP_CWORD=$((${#COMP_WORDS[@]} - 1))
    _playtest playtest "${COMP_WORDS[-1]}" "${COMP_WORDS[-2]}" || true
    printf '%s\n' "${COMPREPLY[@]}"
}

# zsh completes only on a terminal, so it gets one, and keys that list the matches and then exit.
in_zsh() {
    # shellcheck disable=SC2016 # The dollars are zsh's.
    timeout 60 zsh -f -c '
        zmodload zsh/zpty
        zpty inner TERM=dumb zsh -f -i
        zpty -w inner "fpath=(${(q)1:h} \$fpath); autoload compinit; compinit -u -D; LISTMAX=999"
        zpty -w inner "bindkey ^I list-choices; PS1=\${:-re}ady\\ "
        zpty -r inner seen "*ready*"
        zpty -w inner "$2"$'\''\t\025exit'\''
        zpty -r inner' zsh "$file" "$line" | sed 's/ -- .*//' | tr -s ' \r\b' '\n'
}

in_fish() {
    # shellcheck disable=SC2016 # And these are fish's.
    fish --no-config -c 'source $argv[1]; complete --do-complete $argv[2]' "$file" "$line" | cut -f 1
}

"in_$shell"
