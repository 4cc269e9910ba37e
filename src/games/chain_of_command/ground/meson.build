library_sources += files(
  'cover.c',
  'move.c',
  'move_page.c',
  'preview.c',
  'sight.c',
  'sight_command.c',
  'sight_page.c',
  'stride.c',
  'terrain.c',
)
