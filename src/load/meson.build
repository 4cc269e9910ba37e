library_sources += files(
  'army.c',
  'builtin.c',
  'check.c',
  'fields.c',
  'leaders.c',
  'names.c',
  'pieces.c',
  'rules.c',
  'scenario.c',
  'source.c',
  'values.c',
)
