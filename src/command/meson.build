library_sources += files(
  'choices.c',
  'joining_commands.c',
  'parse.c',
  'piece_commands.c',
  'run.c',
  'set_commands.c',
  'table.c',
  'table_commands.c',
  'tokens.c',
  'value.c',
)
