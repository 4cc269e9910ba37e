library_sources += files(
  'buffer.c',
  'checksum.c',
  'columns.c',
  'json.c',
  'layout.c',
  'memory.c',
  'names.c',
  'phrase.c',
  'problems.c',
  'utf8.c',
  'view.c',
)
