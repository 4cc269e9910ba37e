suites += ['ground/fire', 'ground/fire_odds', 'ground/move', 'ground/sight', 'ground/terrain']
suites += ['ground/weapons', 'ground/previews']
suites += ['ground/extra_dice', 'ground/random_volleys', 'ground/shot_odds']
