library_sources += files(
  'describe.c',
  'edits.c',
  'forces.c',
  'house_rules.c',
  'list_ratings.c',
  'outline.c',
  'plan.c',
  'plan_book.c',
  'setting.c',
  'sources.c',
  'table_draft.c',
)
