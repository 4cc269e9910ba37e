suites += [
  'files/armies',
  'files/builtin',
  'files/disk',
  'files/house_rules',
  'files/limits',
  'files/manual',
  'files/mistakes',
  'files/names',
  'files/result_tables',
  'files/scenarios',
  'files/tree',
  'files/typed',
]
