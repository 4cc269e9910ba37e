library_sources += files(
  'fortresses.c',
  'marches.c',
  'narrator.c',
  'ruleset.c',
  'sequence.c',
  'stacks.c',
  'views.c',
)
