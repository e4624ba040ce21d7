# shellcheck shell=bash
# Completes parlour and parlour-cli in bash.
_parlour() {
    # shellcheck disable=SC2034  # _init_completion sets them all.
    local cur prev words cword answer answers
    _init_completion -n =: || return
    mapfile -t answers < <("${BASH_SOURCE[0]%/*}/../../parlour/complete" "${1##*/}" \
        "${words[@]:1:cword-1}" "$cur")
    # Bash replaces only what follows the last equals sign.
    local kept=
    [[ $COMP_WORDBREAKS == *=* && $cur == *=* ]] && kept=${cur%=*}=
    cur=${cur#"$kept"}
    for answer in "${answers[@]}"; do
        case $answer in
            :files) _filedir ;;
            :folders) _filedir -d ;;
            *) COMPREPLY+=("${answer#"$kept"}") ;;
        esac
    done
    [[ ${COMPREPLY[0]-} != *= ]] || compopt -o nospace
}
complete -F _parlour parlour parlour-cli
