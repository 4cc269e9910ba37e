# shellcheck shell=bash
# Completion for adjutant. The program says what may come next: see ui/cli/complete.c.

_adjutant() {
	local word offer typed=$2 wants_files=
	local -a before=()

	# Bash parts --save=GAME into three words.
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
	compopt -o filenames -o default
	# With no offers bash lists the files by itself, and knows best how they are quoted.
	if ((${#COMPREPLY[@]} > 0)); then
		mapfile -t -O "${#COMPREPLY[@]}" COMPREPLY < <(compgen -f -- "$typed")
	fi
}

complete -F _adjutant adjutant
