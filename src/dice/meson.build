library_sources += files(
  'chart.c',
  'expression.c',
  'faces.c',
  'odds.c',
  'roll.c',
)
