library_sources += files(
  'roll_off.c',
  'sequence.c',
  'units.c',
)
