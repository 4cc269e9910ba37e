front_end_sources += files(
  'acts.c',
  'asked.c',
  'form.c',
  'offers.c',
  'picture.c',
  'reading.c',
  'reporter.c',
  'toned.c',
)
