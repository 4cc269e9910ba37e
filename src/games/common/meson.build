library_sources += files(
  'roll_off.c',
  'steps.c',
  'units.c',
)
