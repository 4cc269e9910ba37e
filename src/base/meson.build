library_sources += files(
  'buffer.c',
  'format.c',
  'json.c',
  'layout.c',
  'memory.c',
  'names.c',
  'phrase.c',
  'pool.c',
  'problems.c',
  'utf8.c',
  'view.c',
)
