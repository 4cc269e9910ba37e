front_end_sources += files(
  'acts.c',
  'asked.c',
  'form.c',
  'news.c',
  'offers.c',
  'picture.c',
  'reading.c',
  'reporter.c',
  'selected.c',
  'toned.c',
)
