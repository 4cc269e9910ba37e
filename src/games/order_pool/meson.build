library_sources += files(
  'bids.c',
  'narrator.c',
  'order_test.c',
  'orders.c',
  'panels.c',
  'pieces.c',
  'ruleset.c',
  'steps.c',
  'topics.c',
  'turn.c',
  'views.c',
)
