suites += ['ground/fire', 'ground/fire_odds', 'ground/move', 'ground/sight', 'ground/terrain']
suites += ['ground/weapons']
