library_sources += files(
  'aftermath.c',
  'hooks.c',
  'kinds.c',
  'mistakes.c',
  'ruleset.c',
)
subdir('combat')
subdir('ground')
subdir('rules')
subdir('views')
