suites += [
  'saves/command_line',
  'saves/damage',
  'saves/disk',
  'saves/folders',
  'saves/killing',
  'saves/leaving',
  'saves/resuming',
  'saves/revising',
  'saves/revising_at_random',
  'saves/screen',
  'saves/scripts',
]
