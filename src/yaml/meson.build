library_sources += files(
  'block_text.c',
  'decode.c',
  'document.c',
  'input.c',
  'node.c',
  'patch.c',
  'syntax.c',
  'tidy.c',
  'tree.c',
  'write.c',
)
