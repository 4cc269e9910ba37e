library_sources += files(
  'acting.c',
  'answers.c',
  'checklist.c',
  'draft.c',
  'log.c',
  'seat.c',
)
