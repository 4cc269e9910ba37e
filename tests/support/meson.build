test_support = declare_dependency(
  link_with: static_library(
    'support',
    'json_reading.c',
    'playing.c',
    'public_text.c',
    'random_command.c',
    'random_game.c',
    'runner.c',
    'stepping.c',
    dependencies: [adjutant_library, check],
  ),
  include_directories: include_directories('.'),
  dependencies: [adjutant_library, check, compiler.find_library('m', required: false)],
)
