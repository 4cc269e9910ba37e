front_end_sources += files(
  'acts.c',
  'asked.c',
  'buttons.c',
  'filling.c',
  'forces.c',
  'offers.c',
  'picture.c',
  'reading.c',
  'selected.c',
  'toned.c',
)
