library_sources += files(
  'army.c',
  'builtin.c',
  'check.c',
  'editions.c',
  'leaders.c',
  'loader.c',
  'open.c',
  'pieces.c',
  'result_tables.c',
  'rules.c',
  'scenario.c',
  'source.c',
)
