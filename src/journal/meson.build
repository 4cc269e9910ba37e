library_sources += files(
  'amend.c',
  'changes.c',
  'differences.c',
  'entry.c',
  'history.c',
  'line.c',
  'open.c',
  'opening.c',
  'replay.c',
  'revise.c',
  'session.c',
  'store.c',
)
