library_sources += files(
  'cover.c',
  'move.c',
  'preview.c',
  'sight.c',
  'sight_command.c',
  'stride.c',
  'terrain.c',
)
