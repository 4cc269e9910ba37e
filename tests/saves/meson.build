suites += [
  'saves/command_line',
  'saves/damage',
  'saves/disk',
  'saves/killing',
  'saves/resuming',
  'saves/screen',
  'saves/scripts',
]
