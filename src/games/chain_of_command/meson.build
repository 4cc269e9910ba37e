library_sources += files(
  'hooks.c',
  'kinds.c',
  'likely_mistakes.c',
  'ruleset.c',
)
subdir('aftermath')
subdir('combat')
subdir('ground')
subdir('rules')
subdir('views')
