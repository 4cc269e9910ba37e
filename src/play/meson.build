library_sources += files(
  'acting.c',
  'answers.c',
  'checklist.c',
  'draft.c',
  'lateness.c',
  'log.c',
  'mending.c',
  'pick_offers.c',
  'seat.c',
)
