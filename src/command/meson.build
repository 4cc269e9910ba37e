library_sources += files(
  'choices.c',
  'joining_commands.c',
  'parse.c',
  'piece_commands.c',
  'run.c',
  'set_commands.c',
  'lookup.c',
  'aside_commands.c',
  'help.c',
  'tokens.c',
  'value.c',
)
