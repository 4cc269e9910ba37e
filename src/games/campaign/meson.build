library_sources += files(
  'fortresses.c',
  'marches.c',
  'panels.c',
  'pieces.c',
  'recovery.c',
  'rolls.c',
  'ruleset.c',
  'sequence.c',
  'stacks.c',
  'supply.c',
  'topics.c',
  'views.c',
)
