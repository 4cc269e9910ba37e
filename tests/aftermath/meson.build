suites += [
  'aftermath/absences',
  'aftermath/amending',
  'aftermath/chains',
  'aftermath/command_line',
  'aftermath/ladder',
  'aftermath/lists',
  'aftermath/points',
  'aftermath/report',
  'aftermath/scenarios',
  'aftermath/screen',
  'aftermath/survivors',
  'aftermath/tracks',
]
