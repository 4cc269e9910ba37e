library_sources += files(
  'decode.c',
  'document.c',
  'node.c',
  'scalar.c',
  'syntax.c',
  'tidy.c',
  'tree.c',
  'write.c',
)
