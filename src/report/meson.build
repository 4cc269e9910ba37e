library_sources += files(
  'chart.c',
  'chronicle.c',
  'escape.c',
  'forces.c',
  'happenings.c',
  'html.c',
  'luck.c',
  'markdown.c',
  'prose.c',
  'sections.c',
  'summary.c',
  'svg.c',
)
