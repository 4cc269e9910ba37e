subdir('base')
subdir('dice')
subdir('yaml')
subdir('load')
subdir('engine')
subdir('command')
subdir('journal')
subdir('play')
subdir('aftermath')
subdir('report')
subdir('setup')
subdir('games')

# The rules library is built without curses or ui/ in sight.
library_needs = [
  dependency('yaml-0.1'),
  dependency('libutf8proc'),
  dependency('iconv'),
]
rules_library = static_library(
  'adjutant',
  library_sources,
  include_directories: public_headers,
  dependencies: library_needs,
)
adjutant_library = declare_dependency(
  link_with: rules_library,
  include_directories: public_headers,
  dependencies: library_needs,
)
