suites += [
  'files/armies',
  'files/builtin',
  'files/disk',
  'files/house_rules',
  'files/limits',
  'files/manual',
  'files/mistakes',
  'files/scenarios',
  'files/tree',
  'files/typed',
]
suites += ['files/result_tables']
