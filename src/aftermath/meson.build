library_sources += files(
  'aftermath.c',
  'amend.c',
  'army_tree.c',
  'campaign_record_view.c',
)
