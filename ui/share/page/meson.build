front_end_sources += files(
  'acts.c',
  'asked.c',
  'form.c',
  'news.c',
  'offers.c',
  'picked.c',
  'picture.c',
  'reading.c',
  'reporter.c',
  'selected.c',
  'toned.c',
)
