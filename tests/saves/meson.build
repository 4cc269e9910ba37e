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
  'saves/revising_questions',
  'saves/revising_saves',
  'saves/revising_secrets',
  'saves/screen',
  'saves/scripts',
]
suites += ['saves/frozen_club']
