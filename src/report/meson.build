library_sources += files(
  'chart.c',
  'chronicle.c',
  'escape.c',
  'luck.c',
  'markdown.c',
  'sections.c',
  'story.c',
  'summary.c',
)
