library_sources += files(
  'acting.c',
  'answers.c',
  'checklist.c',
  'draft.c',
  'log.c',
  'mending.c',
  'seat.c',
)
