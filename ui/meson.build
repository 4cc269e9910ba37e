front_end_sources = files(
  'cli/common.c',
  'cli/complete.c',
  'cli/dice.c',
  'cli/files.c',
  'cli/list.c',
  'cli/play.c',
  'cli/run.c',
  'cli/script.c',
  'data_folder.c',
  'glyphs.c',
  'keymap.c',
  'curses/widgets/canvas.c',
  'curses/widgets/chooser.c',
  'curses/widgets/crash.c',
  'curses/widgets/editor.c',
  'curses/widgets/key_bar.c',
  'curses/widgets/keyboard.c',
  'curses/widgets/list.c',
  'curses/widgets/page.c',
  'curses/widgets/palette.c',
  'curses/widgets/picker.c',
  'curses/widgets/screen.c',
  'curses/widgets/terminal.c',
  'curses/setup/browser.c',
  'curses/setup/details.c',
  'curses/setup/editing.c',
  'curses/setup/overview.c',
  'curses/setup/panes.c',
  'curses/setup/pieces.c',
  'curses/setup/plan/describe.c',
  'curses/setup/plan/edits.c',
  'curses/setup/plan/outline.c',
  'curses/setup/plan/picks.c',
  'curses/setup/plan/plan.c',
  'curses/setup/plan/save.c',
  'curses/setup/plan/setting.c',
  'curses/setup/plan/sources.c',
  'curses/setup/setup.c',
  'curses/setup/supports.c',
  'curses/start/start.c',
  'curses/table/console.c',
  'curses/table/draw.c',
  'curses/table/form.c',
  'curses/table/form_draw.c',
  'curses/table/help_screen.c',
  'curses/table/keys.c',
  'curses/table/layout.c',
  'curses/table/menu.c',
  'curses/table/message.c',
  'curses/table/pages.c',
  'curses/table/prompt.c',
  'curses/table/question.c',
  'curses/table/spots.c',
  'curses/table/table.c',
  'curses/table/tags.c',
  'curses/table/zones.c',
)

# A library of its own, so that tests can read its tables.
curses = dependency('ncursesw')
front_end_library = static_library(
  'front_end',
  front_end_sources,
  dependencies: [adjutant_library, curses],
)
front_end = declare_dependency(
  link_with: front_end_library,
  include_directories: include_directories('.'),
  dependencies: [adjutant_library, curses],
)

# It runs whenever either library is rebuilt, and the program is not linked unless it passes.
layers_checked = custom_target(
  'layers',
  output: 'layers-checked',
  command: [files('../src/check-layers'), meson.project_source_root(), '@OUTPUT@'],
  depends: [rules_library, front_end_library],
  depend_files: files('../src/layers', 'main.c'),
)

adjutant = executable(
  'adjutant',
  'main.c',
  link_depends: layers_checked,
  c_args: '-DADJUTANT_VERSION="@0@"'.format(meson.project_version()),
  dependencies: front_end,
  install: true,
)

subdir('completions')
