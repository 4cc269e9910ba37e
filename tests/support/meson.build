test_support = declare_dependency(
  link_with: static_library(
    'support',
    'json_reading.c',
    'playing.c',
    'public_text.c',
    'random_command.c',
    'random_game.c',
    'runner.c',
    'scratch.c',
    'stepping.c',
    'terminal_test.c',
    dependencies: [adjutant_library, check, vterm],
  ),
  include_directories: include_directories('.'),
  dependencies: [
    front_end,
    check,
    vterm,
    compiler.find_library('m', required: false),
    compiler.find_library('util', required: false),
  ],
)
