suites += [
  'aftermath/absences',
  'aftermath/amending',
  'aftermath/chains',
  'aftermath/command_line',
  'aftermath/lists',
  'aftermath/report',
  'aftermath/scenarios',
  'aftermath/screen',
  'aftermath/survivors',
  'aftermath/tracks',
]
