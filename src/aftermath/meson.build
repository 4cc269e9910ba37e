library_sources += files(
  'aftermath.c',
  'amend.c',
  'army_tree.c',
  'career.c',
)
