library_sources += files(
  'actions.c',
  'checklist.c',
  'condition.c',
  'dice_panel.c',
  'explain.c',
  'lessons.c',
  'questions.c',
  'roster.c',
  'status.c',
  'table_panels.c',
  'terrain_panel.c',
  'topics.c',
)
