# Completion for adjutant. The program says what may come next: see ui/cli/complete.c.

function __adjutant_ask
    set -l words (commandline --current-process --tokenize --cut-at-cursor)
    set -l typed (commandline --current-token --cut-at-cursor)
    set -l program (string replace --regex '^~' $HOME -- $words[1])
    type --query $program; and $program --complete $words[2..] "$typed" 2>/dev/null
end

complete --command adjutant --no-files --arguments '(__adjutant_ask | string match --invert :files)'
complete --command adjutant --condition 'contains :files (__adjutant_ask)' --force-files
