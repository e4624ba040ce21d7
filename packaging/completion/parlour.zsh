#compdef parlour parlour-cli
local -a answers
answers=(${(f)"$(${functions_source[_parlour]:h:h:h}/parlour/complete $service \
    "${(@)words[2,CURRENT-1]}" "$PREFIX")"})
local before=$compstate[nmatches]
compadd -S '' -- ${(M)answers:#*=}
compadd -- ${answers:#(:*|*=)}
[[ $answers[-1] == :* ]] && compset -P '--*='
case $answers[-1] in
    :files) _files ;;
    :folders) _files -/ ;;
esac
((compstate[nmatches] > before))
