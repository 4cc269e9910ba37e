library_sources += files(
  'fighting.c',
  'flank.c',
  'initiative.c',
  'markers.c',
  'missions.c',
  'panels.c',
  'pieces.c',
  'ruleset.c',
  'sequence.c',
  'steps.c',
  'topics.c',
  'views.c',
)
