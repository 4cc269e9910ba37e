front_end_sources += files(
  'acts.c',
  'asked.c',
  'buttons.c',
  'filling.c',
  'forces.c',
  'offers.c',
  'picture.c',
  'reading.c',
  'reporter.c',
  'selected.c',
  'toned.c',
)
