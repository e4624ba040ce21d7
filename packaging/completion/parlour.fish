# Completes parlour and parlour-cli in fish.
set -l helper (status dirname)/../../parlour/complete
set -l program (string replace .fish '' (status basename))

function __parlour_complete --inherit-variable helper --argument-names program
    set -l words (commandline --tokenize --cut-at-cursor --current-process)
    set -l unfinished (commandline --cut-at-cursor --current-token)
    for answer in ($helper $program $words[2..] "$unfinished")
        switch $answer
            case :files
                __fish_complete_path "$unfinished"
            case :folders
                __fish_complete_directories "$unfinished"
            case '*'
                echo $answer
        end
    end
end

complete --command $program --no-files --arguments "(__parlour_complete $program)"
