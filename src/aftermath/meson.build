library_sources += files(
  'aftermath.c',
  'amend.c',
  'campaign_record_view.c',
  'successor.c',
)
