suites += [
  'report/contents',
  'report/discretion',
  'report/forces',
  'report/page',
  'report/platoons',
  'report/story',
  'report/supports',
  'report/victory',
]
