library_sources += files(
  'doubts.c',
  'hooks.c',
  'kinds.c',
  'ruleset.c',
)
subdir('aftermath')
subdir('combat')
subdir('ground')
subdir('rules')
subdir('views')
