suites += ['ground/fire', 'ground/fire_odds', 'ground/move', 'ground/sight', 'ground/terrain']
suites += ['ground/weapons']
suites += ['ground/extra_dice', 'ground/random_volleys']
