library_sources += files(
  'amend.c',
  'changes.c',
  'checklist.c',
  'history.c',
  'line.c',
  'open.c',
  'opening.c',
  'session.c',
  'store.c',
)
