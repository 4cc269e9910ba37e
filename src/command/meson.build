library_sources += files(
  'aside_commands.c',
  'completion.c',
  'help.c',
  'joining_commands.c',
  'lookup.c',
  'parse.c',
  'piece_commands.c',
  'result_commands.c',
  'run.c',
  'set_commands.c',
  'tokens.c',
  'value.c',
)
