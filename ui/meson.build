front_end_sources = files(
  'cli/common.c',
  'cli/complete.c',
  'cli/dice.c',
  'cli/files.c',
  'cli/play.c',
  'cli/run.c',
  'cli/share.c',
  'cli/survivors.c',
  'catalogue.c',
  'data_folder.c',
  'glyphs.c',
  'banner.c',
  'large_type.c',
  'last_words.c',
  'players_book.c',
  'reply.c',
  'waiting.c',
  'whole_file.c',
  'keymap.c',
  'curses/widgets/canvas.c',
  'curses/widgets/cell_grid.c',
  'curses/widgets/chooser.c',
  'curses/widgets/crash.c',
  'curses/widgets/editor.c',
  'curses/widgets/emoji.c',
  'curses/widgets/key_bar.c',
  'curses/widgets/keyboard.c',
  'curses/widgets/list.c',
  'curses/widgets/page.c',
  'curses/widgets/palette.c',
  'curses/widgets/picker.c',
  'curses/widgets/screen.c',
  'curses/widgets/terminal.c',
  'curses/setup/book.c',
  'curses/setup/browser.c',
  'curses/setup/editing.c',
  'curses/setup/overview.c',
  'curses/setup/overview_rows.c',
  'curses/setup/panes.c',
  'curses/setup/pieces.c',
  'curses/setup/ratings_editor.c',
  'curses/setup/result_editor.c',
  'curses/setup/rule_editor.c',
  'curses/setup/save.c',
  'curses/setup/setup.c',
  'curses/setup/supports.c',
  'curses/aftermath/aftermath_screen.c',
  'curses/aftermath/losses_rows.c',
  'curses/aftermath/losses_table.c',
  'curses/aftermath/next_game.c',
  'curses/aftermath/next_lists.c',
  'curses/start/start.c',
  'curses/table/console.c',
  'curses/table/draw.c',
  'curses/table/form.c',
  'curses/table/form_draw.c',
  'curses/table/help_screen.c',
  'curses/table/key_actions.c',
  'curses/table/keys.c',
  'curses/table/layout.c',
  'curses/table/leaving.c',
  'curses/table/log_screen.c',
  'curses/table/menu.c',
  'curses/table/message.c',
  'curses/table/pages.c',
  'curses/table/picks_menu.c',
  'curses/table/prompt.c',
  'curses/table/question.c',
  'curses/table/share_cards.c',
  'curses/table/share_screen.c',
  'curses/table/sharing.c',
  'curses/table/side_rows.c',
  'curses/table/spots.c',
  'curses/table/table.c',
  'curses/table/tags.c',
  'curses/table/zones.c',
  'curses/watch/scoreboard.c',
  'curses/watch/unit_rows.c',
  'curses/watch/watch.c',
)

subdir('web')
subdir('share')

# The one that comes with macOS is 5.7. The README says how to use Homebrew's.
curses = dependency('ncursesw', version: '>= 6')

# A library of its own, so that tests can read its tables.
front_end_library = static_library(
  'front_end',
  front_end_sources,
  dependencies: [adjutant_library, curses, share_dependencies],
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
