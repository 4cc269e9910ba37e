# Built so that it keeps up, but never run as a test: the script `run` does that. It reads /proc.
if host_machine.system() == 'linux'
  executable(
    'bench',
    'bench.c',
    'games.c',
    'keys.c',
    'probe.c',
    'verdicts.c',
    dependencies: [adjutant_library, compiler.find_library('util', required: false)],
  )
endif
