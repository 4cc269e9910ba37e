# The numbers that Chain of Command is played with.
#
# For house rules, or to use the tables in your own book, copy this file, keep `base` and whatever
# you change, and name your copy after `rules:` in a scenario. You can also add:
#
#   markers:
#     - {name: out-of-ammo, lasts: turn}    # phase, next-phase, turn or game
#   reminders:                              # each is a step of every Turn End
#     - Roll for reinforcements
base: chain-of-command

# These figures stand in for second-edition ones that we do not have, and the screen says
# "1st ed." beside them. A row that your house rules replace loses the label.
editions:
  morale_tests: first
  starting_morale: first
  dice_lost: first
  lose_jop_at: first
  leaders: first
  fall_back: first
  barrage_breaks_sight: first
  small_arms: first
  crewed_weapons: first
  crewed_weapons.bar: current
  shock_per_die_lost: first
  to_hit: first
  obscured_penalty: first
  fire_effect: first
  infantry_paces: first
  double_shock: first
  obstacle_dice: first
  move_penalties: first

# Force Morale lost on a D6 of 1, 2, 3, 4, 5 and 6.
morale_tests:
  team-wiped-out: [0, 0, 1, 1, 1, 1]
  section-wiped-out: [1, 1, 1, 2, 2, 2]
  team-breaks: [0, 1, 1, 1, 1, 2]
  section-breaks: [1, 1, 2, 2, 2, 2]
  junior-wounded: [0, 0, 1, 1, 1, 2]
  junior-killed: [1, 1, 1, 2, 2, 2]
  junior-routs: [1, 1, 2, 2, 2, 2]
  senior-wounded: [1, 1, 1, 1, 2, 2]
  senior-killed: [1, 2, 2, 2, 2, 3]
  senior-routs: [2, 2, 2, 2, 3, 3]
  support-killed: [1, 1, 1, 2, 2, 2]
  support-routs: [1, 1, 1, 1, 2, 2]
  jop-lost: [1, 1, 1, 2, 2, 2]

# Force Morale at the start, on a D6 of 1 to 6. The rows allow for green troops' -2 and elite +2.
starting_morale:
  green: [8, 8, 8, 8, 9, 9]
  regular: [8, 8, 9, 9, 10, 11]
  elite: [9, 9, 10, 11, 11, 11]

# Command Dice lost at each low Force Morale. A side always keeps one die.
dice_lost:
  morale-4: 1
  morale-3: 2
  morale-2: 2
  morale-1: 3

# On falling to this Force Morale or less, a side loses a Jump-Off Point that the enemy picks.
lose_jop_at: 2

# A leader's orders, and his command range in inches.
leaders:
  junior: [2, 6]
  senior: [3, 9]

# How far troops fall back as they break: so many D6, plus so many inches.
fall_back:
  broken: [2, 6]

# Limits of sight. Each includes its end.
sight_limits:
  minor-obstacles: 4        # so many of them break sight
  past-medium-obstacle: 2   # inches
  from-opening: 4           # inches, for one who is in a building
  opening-arc: 45           # degrees from straight out
  in-rain: 18               # inches

# Inches of sight in area terrain: into, out of or through it; and with both ends inside.
area_sight:
  light: [6, 18]
  dense: [4, 12]

# If false, a smoke barrage only obscures.
barrage_breaks_sight: true

# Dice a man at close and at effective range; where close range ends; and the farthest shot, or 0.
small_arms:
  rifle: [1, 1, 18, 0]
  semi-auto-rifle: [1, 1, 18, 0]
  smg: [4, 2, 6, 12]
  assault-rifle: [3, 1, 18, 0]

# Dice; crew (99 is the whole team); dice with one man left; and where close range ends.
crewed_weapons:
  bar: [4, 2, 4, 18]
  magazine-lmg: [6, 2, 4, 18]
  belt-lmg: [8, 2, 5, 18]
  tripod-mg: [10, 99, 7, 24]

# A team fires one die fewer for each so much Shock.
shock_per_die_lost: 2

# The score to hit a green, a regular and an elite target, and how much more if it is obscured.
to_hit:
  close: [3, 4, 5]
  effective: [4, 5, 6]
obscured_penalty: 1

# By the target's cover, the lowest face that causes Shock and the lowest that kills. 7 is never.
fire_effect:
  none: [3, 5]
  light: [4, 6]
  hard: [5, 6]

# The D6 that infantry roll for inches, and the Shock that the double costs each team.
infantry_paces:
  tactical: 1
  normal: 2
  double: 3
double_shock: 1

# The D6 rolled at an obstacle. The highest counts at a minor one, and the lowest at a medium one.
obstacle_dice: 2

# Inches that infantry lose: for each die on rough ground, and for each point of Shock.
move_penalties:
  rough: 1
  shock: 1

# The D6 that vehicles roll for inches.
vehicle_paces:
  cautious: 1
  rapid: 2
  flat-out: 3

# In the open a vehicle goes the pips times the first number, plus the second for each die.
vehicle_speeds:
  slow: [1, 0]
  standard: [1, 1]
  fast: [1, 2]
  wheeled: [2, 0]
