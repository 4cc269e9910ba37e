library_sources += files(
  'fighting.c',
  'flank.c',
  'initiative.c',
  'narrator.c',
  'ruleset.c',
  'sequence.c',
  'views.c',
)
