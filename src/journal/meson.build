library_sources += files(
  'changes.c',
  'checklist.c',
  'history.c',
  'line.c',
  'open.c',
  'opening.c',
  'session.c',
  'store.c',
)
