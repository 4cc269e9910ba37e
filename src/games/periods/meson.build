library_sources += files(
  'action.c',
  'flank.c',
  'initiative.c',
  'markers.c',
  'missions.c',
  'panels.c',
  'pieces.c',
  'ruleset.c',
  'sequence.c',
  'topics.c',
  'views.c',
)
