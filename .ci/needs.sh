# shellcheck shell=sh
# Installs what is missing, and builds. It is sourced by play and the other scripts, which set $root.
# It never reads standard input or writes standard output: those are the program's.

# .ci/run has the tests use its own build, in which warnings are errors.
build_folder() {
	echo "${ADJUTANT_BUILD:-${root:?}/build}"
}

# Every package that the project needs. A dash means that the system has no such package.
packages() {
	cat <<-END
		FOR   TEST                    DEBIAN          FEDORA             ARCH         HOMEBREW
		play  command:cc              gcc             gcc                gcc          -
		play  header:stdio.h          libc6-dev       glibc-devel        glibc        -
		play  command:meson           meson           meson              meson        meson
		play  command:ninja           ninja-build     ninja-build        ninja        ninja
		play  command:pkg-config      pkgconf         pkgconf-pkg-config pkgconf      pkgconf
		play  library:ncursesw>=6     libncurses-dev  ncurses-devel      ncurses      ncurses
		play  library:yaml-0.1        libyaml-dev     libyaml-devel      libyaml      libyaml
		play  library:libutf8proc     libutf8proc-dev utf8proc-devel     libutf8proc  utf8proc
		tests library:check           check           check-devel        check        check
		tests library:vterm           libvterm-dev    libvterm-devel     libvterm     libvterm
		tests terminal:xterm-256color ncurses-base    ncurses-base       ncurses      ncurses
		phone library:libmicrohttpd>=0.9.74 libmicrohttpd-dev libmicrohttpd-devel libmicrohttpd libmicrohttpd
		phone library:libqrencode>=4  libqrencode-dev qrencode-devel     qrencode     qrencode
		scan  command:zbarimg         zbar-tools      zbar               zbar         zbar
		deb   command:dh              debhelper       -                  -            -
		deb   command:dpkg-buildpackage dpkg-dev      -                  -            -
		deb   package:build-essential build-essential -                  -            -
		bench command:git             git             git                git          git
		bench command:tig             tig             tig                tig          tig
		ci    command:black           black           python3-black      python-black black
		ci    command:chromedriver    chromium-driver chromedriver       chromium     -
		ci    command:chromium        chromium        chromium           chromium     -
		quick command:chromium-headless-shell chromium-headless-shell -  -            -
		ci    command:clang-format    clang-format    clang-tools-extra  clang        llvm
		ci    command:clang-tidy      clang-tidy      clang-tools-extra  clang        llvm
		ci    command:cmark-gfm       cmark-gfm       -                  cmark-gfm    cmark-gfm
		ci    command:eslint          eslint          -                  eslint       eslint
		ci    command:fc-list         fontconfig      fontconfig         fontconfig   fontconfig
		ci    command:fish            fish            fish               fish         fish
		ci    command:flake8          flake8          python3-flake8     flake8       flake8
		ci    command:git             git             git                git          git
		debci command:lintian         lintian         -                  -            -
		ci    command:mandoc          mandoc          mandoc             mandoc       mandoc
		ci    command:script          bsdutils        util-linux-script  util-linux   util-linux
		ci    command:shellcheck      shellcheck      ShellCheck         shellcheck   shellcheck
		ci    command:tmux            tmux            tmux               tmux         tmux
		ci    command:tsc             node-typescript typescript         typescript   typescript
		ci    command:WebKitWebDriver webkit2gtk-driver -                -            -
		ci    command:Xvfb            xvfb            xorg-x11-server-Xvfb xorg-server-xvfb -
		ci    command:zsh             zsh             zsh                zsh          zsh
		ci    font:Roboto             fonts-roboto-unhinted google-roboto-fonts ttf-roboto -
		ci    python:selenium         python3-selenium python3-selenium  -            -
	END
}

say() {
	printf '%s\n' "$@" >&2
}

die() {
	say "$@"
	exit 1
}

has() {
	case $1 in
	command:*) command -v "${1#*:}" ;;
	font:*) fc-list -q "${1#*:}" ;;
	header:*) echo "#include <${1#*:}>" | cc -E - ;;
	library:*) pkg-config --exists "$(echo "${1#*:}" | sed 's/>=/ >= /')" ;;
	package:*) dpkg-query -W -f '${Status}' "${1#*:}" | grep ' installed$' ;;
	python:*) /usr/bin/python3 -c "import ${1#*:}" ;;
	terminal:*) tput -T "${1#*:}" longname ;;
	esac >/dev/null 2>&1
}

# The rows of the table for this purpose whose test fails.
missing_rows() {
	packages | while read -r purpose test names; do
		case " $* " in
		*" $purpose "*) has "$test" </dev/null || echo "$test $names" ;;
		esac
	done
}

# One column of those rows, on one line.
column_of() {
	echo "$2" | awk -v n="$1" '$n != "-" && !seen[$n]++ { printf "%s%s", gap, $n; gap = " " }'
}

is_debian() {
	has command:apt-get && grep -Eqs '^ID(_LIKE)?=.*(debian|ubuntu)' /etc/os-release
}

# How to install those rows, on each system.
name_packages() {
	say "  Debian, Ubuntu:  apt-get install $(column_of 2 "$1")" \
		"  Fedora:          dnf install $(column_of 3 "$1")" \
		"  Arch:            pacman -S --needed $(column_of 4 "$1")" \
		"  macOS:           xcode-select --install; brew install $(column_of 5 "$1")"
}

install_with_apt() {
	as_root=
	if [ "$(id -u)" -ne 0 ]; then
		has command:sudo || die "There is no sudo here. As root, run: apt-get install $*"
		as_root=sudo
	fi
	say "Adjutant needs these packages, and is installing them with ${as_root:+sudo }apt-get:" "  $*"
	# One dead source fails the update, though the packages may well be in another.
	[ -n "${lists_fetched:-}" ] || $as_root apt-get update -qq ||
		say "Not every package list could be fetched; carrying on."
	lists_fetched=yes
	$as_root env DEBIAN_FRONTEND=noninteractive \
		apt-get install -qq -y --no-install-recommends -o DPkg::Lock::Timeout=120 "$@" ||
		die "They could not be installed. As root, run: apt-get install $*"
} </dev/null >&2

# need PURPOSE...: makes sure of the packages for those purposes.
need() {
	# Homebrew keeps its ncurses out of sight, behind the system's older one.
	if has command:brew; then
		PKG_CONFIG_PATH=$(brew --prefix)/opt/ncurses/lib/pkgconfig${PKG_CONFIG_PATH:+:$PKG_CONFIG_PATH}
		export PKG_CONFIG_PATH
	fi
	rows=$(missing_rows "$@")
	[ -n "$rows" ] || return 0
	if ! is_debian; then
		say "Adjutant needs some packages that are not installed. Install them, then try again:"
		name_packages "$rows"
		exit 1
	fi
	# shellcheck disable=SC2046 # Each package is a word.
	install_with_apt $(column_of 2 "$rows")
	rows=$(missing_rows "$@")
	[ -z "$rows" ] || die "Still not found after installing: $(column_of 1 "$rows")"
}

# want PURPOSE LOSS: for packages that we can do without. The first time, it tries to install them
# on Debian and Ubuntu, and elsewhere names them. If they are not installed it says what is lost.
want() {
	rows=$(missing_rows "$1")
	tried=${root:?}/build/tried-installing-$1
	if [ -z "$rows" ] || [ -e "$tried" ]; then
		return 0
	fi
	# Noted first, so that Ctrl-C at the password is taken as a no.
	mkdir -p "$root/build"
	: >"$tried"
	if ! is_debian; then
		say "Some packages are not installed, so $2. To mend that, install them and run this again:"
		name_packages "$rows"
		return 0
	fi
	# shellcheck disable=SC2046 # Each package is a word.
	(install_with_apt $(column_of 2 "$rows")) || say "Carrying on without them, so $2."
}

# Meson looks for libraries only as it sets a build up, so it is told if they have come since.
want_phones() {
	want phone "phones cannot join a game"
	folder=$(build_folder)
	if grep -qs 'share/absent\.c' "$folder/build.ninja" && [ -z "$(missing_rows phone)" ] &&
		! grep -qs '^phones = disabled' "$folder/meson-private/cmd_line.txt"; then
		quietly meson setup --reconfigure "$folder" "$root" || true
	fi
}

# Runs a command, and shows what it said only if it fails.
quietly() {
	said=$("$@" 2>&1 </dev/null) && return 0
	say "$said"
	return 1
}

# build TARGET: brings it up to date, without a word if it already is.
build() {
	folder=$(build_folder)
	case $(ninja -C "$folder" -n "$1" 2>&1 </dev/null) in
	*"no work to do"*) return 0 ;;
	esac
	say "Building Adjutant in $folder..."
	[ -f "$folder/build.ninja" ] || quietly meson setup "$folder" "$root" ||
		die "The build could not be set up."
	quietly ninja -C "$folder" "$1" ||
		die "The build failed. If this folder was moved or copied, delete $folder and try again."
}
