# Every build compiles the harnesses, so that they keep up. The script `run` links them.
foreach harness : ['yaml', 'commands', 'journal']
  static_library('fuzz_' + harness, harness + '.c', dependencies: adjutant_library)
endforeach

static_library(
  'fuzz_shared',
  'harness.c',
  '../support/public_text.c',
  '../support/random_command.c',
  dependencies: adjutant_library,
)
