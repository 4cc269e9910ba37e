program_sources = files(
  'cli/common.c',
  'cli/dice.c',
  'cli/list.c',
  'cli/play.c',
  'cli/report.c',
  'cli/run.c',
  'cli/saves.c',
  'glyphs.c',
  'main.c',
  'shelf.c',
)

adjutant = executable(
  'adjutant',
  program_sources,
  c_args: '-DADJUTANT_VERSION="@0@"'.format(meson.project_version()),
  dependencies: [adjutant_library],
  install: true,
)
