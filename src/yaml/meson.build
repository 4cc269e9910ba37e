library_sources += files(
  'decode.c',
  'document.c',
  'edit.c',
  'input.c',
  'node.c',
  'patch.c',
  'syntax.c',
  'tidy.c',
  'tree.c',
  'write.c',
)
