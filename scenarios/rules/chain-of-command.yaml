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
