suites += ['screen/games']
suites += ['screen/bursts', 'screen/keys', 'screen/table', 'screen/tutorial', 'screen/wording']
suites += ['screen/ground', 'screen/log']
suites += [
  'screen/terminal_display',
  'screen/terminal_input',
  'screen/terminal_jobs',
  'screen/terminal_monkey',
]
suites += ['screen/armies', 'screen/book', 'screen/missions', 'screen/picks', 'screen/setup']
suites += ['screen/readme']
suites += ['screen/combat', 'screen/tanks']
suites += ['screen/glance']
suites += ['screen/dead_ends', 'screen/forms']
suites += ['screen/victory', 'screen/watch']
suites += ['screen/platoons']
suites += ['screen/setup_platoons']
suites += ['screen/next_game_monkey']

if can_share
  suites += ['screen/codes', 'screen/sharing', 'screen/taps', 'screen/taps_monkey']
else
  suites += ['screen/unshared']
endif
suites += ['screen/players_book']
