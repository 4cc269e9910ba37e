library_sources += files(
  'fire.c',
  'fire_answers.c',
  'volley.c',
  'volley_odds.c',
  'volley_page.c',
)
