# The benchmark is built with the tests so that it keeps compiling, but only the script `run` runs
# it. It needs Linux, since it reads /proc.
if host_machine.system() == 'linux'
  executable(
    'bench',
    'bench.c',
    'games.c',
    'keys.c',
    'phone.c',
    'phones.c',
    'probe.c',
    'verdicts.c',
    dependencies: [adjutant_library, vterm, compiler.find_library('util', required: false)],
  )
  executable('bare-ncurses', 'bare.c', dependencies: curses)
endif
