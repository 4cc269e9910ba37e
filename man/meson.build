install_man(
  'adjutant.6',
  'adjutant-files.5',
  'adjutant-games.7',
  'adjutant-rules.7',
  'adjutant-scripting.7',
)
