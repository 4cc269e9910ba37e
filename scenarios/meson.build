# The built-in files, one to a line. A file's name, which is unique, is its built-in name, and its
# folder gives its type.
builtin_files = files(
  # Scenarios

  # armies/

  # terrain/

  # rules/
)

embed = executable('embed', 'embed.c', native: true)
library_sources += custom_target(
  'builtin_files',
  output: 'builtin_files.c',
  command: [embed, '@OUTPUT@', builtin_files],
)
