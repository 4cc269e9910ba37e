library_sources += files(
  'hooks.c',
  'kinds.c',
  'ruleset.c',
)
subdir('combat')
subdir('ground')
subdir('rules')
subdir('views')
