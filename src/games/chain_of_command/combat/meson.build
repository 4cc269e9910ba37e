library_sources += files(
  'aboard.c',
  'assault.c',
  'assault_answers.c',
  'barrage.c',
  'damage.c',
  'fire.c',
  'fire_answers.c',
  'volley.c',
  'volley_odds.c',
  'volley_page.c',
)
