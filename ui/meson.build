front_end_sources = files(
  'cli/common.c',
  'cli/complete.c',
  'cli/dice.c',
  'cli/list.c',
  'cli/play.c',
  'cli/report.c',
  'cli/run.c',
  'cli/saves.c',
  'cli/script.c',
  'glyphs.c',
  'screen/canvas.c',
  'screen/chooser.c',
  'screen/crash.c',
  'screen/editor.c',
  'screen/keyboard.c',
  'screen/list.c',
  'screen/page.c',
  'screen/palette.c',
  'screen/picker.c',
  'screen/screen.c',
  'screen/terminal.c',
  'setup/setup.c',
  'shelf.c',
  'start/start.c',
  'table/draft.c',
  'table/draw.c',
  'table/form.c',
  'table/form_draw.c',
  'table/help.c',
  'table/keys.c',
  'table/layout.c',
  'table/log.c',
  'table/menu.c',
  'table/pages.c',
  'table/prompt.c',
  'table/question.c',
  'table/selection.c',
  'table/table.c',
  'table/zones.c',
)

# A library of its own, so that tests can read its tables.
curses = dependency('ncursesw')
front_end = declare_dependency(
  link_with: static_library('front_end', front_end_sources, dependencies: [adjutant_library, curses]),
  include_directories: include_directories('.'),
  dependencies: [adjutant_library, curses],
)

adjutant = executable(
  'adjutant',
  'main.c',
  c_args: '-DADJUTANT_VERSION="@0@"'.format(meson.project_version()),
  dependencies: front_end,
  install: true,
)

subdir('completions')
