library_sources += files(
  'campaign.c',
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
  'strips.c',
  'summary.c',
  'svg.c',
)
library_sources += custom_target(
  'report_styles',
  output: 'report_styles.c',
  command: [embed, '@OUTPUT@', 'report_style', files('platoons.css', 'report.css')],
)
