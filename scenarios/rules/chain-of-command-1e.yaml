# Chain of Command, first edition: where it differs from chain-of-command.yaml, which explains each
# key. Name it after `rules:` in a scenario, or after `base:` in house rules.
base: chain-of-command
title: First edition

# Every figure is this edition's own, so none is labelled.
editions: current

points_for_enemy_sixes: 0
turn_end_steps: [leaders, smoke, markers, jops, ammunition, units]
barrages_end_with_turn: true
covering_fire: 1
die_moves_sniper: true
random_events: [stray-barrage, aircraft, fire, informer, rain, vintage]

# No side begins a mission with Chain of Command points.
mission_points:
  patrol: [0, 0]
  probe: [0, 0]
  attack-and-defend: [0, 0]
  delaying-action: [0, 0]
  flank-attack: [0, 0]
  attack-on-an-objective: [0, 0]

crewed_weapons:
  bar: [3, 2, 3, 18]
weapon_effects:
  bar: [0, 0, 0, 0, 1]
  semi-auto-rifle: [0, 0, 0, 0, 1]

assault_dice:
  elite: 0
  green: 0
  level-above: 2
  green-shock: 2
assault_weapons:
  smg: [2, 0]
  assault-rifle: [2, 0]
  magazine-lmg: [0, 4]
  belt-lmg: [0, 4]
  tripod-mg: [0, 6]
  heavy-mg: [0, 6]
assault_cover:
  light: [0, 3]
  hard: [0, 2]
