library_sources += files(
  'amend.c',
  'changes.c',
  'history.c',
  'line.c',
  'open.c',
  'opening.c',
  'session.c',
  'store.c',
)
