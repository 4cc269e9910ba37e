# shellcheck shell=bash
# Completion for adjutant. The program says what may come next: see ui/cli/complete.c.
# It must also work in the bash 3.2 of macOS, which has no mapfile or compopt.

_adjutant() {
	local word offer typed=$2 wants_files=
	local -a before=()

	# Bash splits --save=GAME into three words.
	[[ $typed == = ]] && typed=
	for word in "${COMP_WORDS[@]:1:COMP_CWORD-1}"; do
		[[ $word == = ]] || before+=("$word")
	done

	COMPREPLY=()
	while IFS=$'\t' read -r offer _; do
		if [[ $offer == :files ]]; then
			wants_files=yes
		elif [[ $offer == "${typed//\\/}"* ]]; then
			COMPREPLY+=("$offer")
		fi
	done < <("${1/#\~/$HOME}" --complete "${before[@]}" "$typed" 2>/dev/null)

	[[ $wants_files ]] || return 0
	while IFS= read -r offer; do
		COMPREPLY+=("$offer")
	done < <(compgen -f -- "${typed//\\/}")
}

complete -o filenames -F _adjutant adjutant
