suites += [
  'files/limits',
  'files/mistakes',
  'files/tree',
  'files/typed',
]
