library_sources += files(
  'aftermath.c',
  'hooks.c',
  'kinds.c',
  'likely_mistakes.c',
  'ruleset.c',
)
subdir('combat')
subdir('ground')
subdir('rules')
subdir('views')
