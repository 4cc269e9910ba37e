library_sources += files(
  'narrator.c',
  'orders.c',
  'ruleset.c',
  'sequence.c',
  'views.c',
)
