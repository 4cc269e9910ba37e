library_sources += files(
  'losses.c',
  'survivors.c',
)
