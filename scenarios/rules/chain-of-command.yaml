# The numbers that Chain of Command is played with.
#
# For house rules, or to use the tables in your own book, copy this file, keep `base` and whatever
# you change, and name your copy after `rules:` in a scenario. You can also add:
#
#   markers:
#     - {name: out-of-ammo, lasts: turn}    # phase, next-phase, turn or game
#   reminders:                              # each is a step of every Turn End
#     - Roll for reinforcements
#
# and rows of your own in small_arms and crewed_weapons, and result tables of your own in tables.
base: chain-of-command

# These figures stand in for second-edition ones that we do not have, and the screen says
# "1st ed." beside them. A row that your house rules replace loses the label.
# Those that are unchecked, and those below that are missing, are asked for when first needed.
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
  crewed_weapons.anti-tank: current
  crewed_weapons.grenade-discharger: unchecked
  shortest_range: first
  shock_per_die_lost: first
  to_hit: first
  obscured_penalty: first
  fire_effect: first
  infantry_paces: first
  double_shock: first
  obstacle_dice: first
  move_penalties: first
  weapon_effects: first
  weapon_effects.semi-auto-rifle: current
  weapon_effects.grenade-discharger: unchecked
  assault_halving: first
  assault_hits: first
  assault_throw_back: first
  bombardment_dice: first
  bombardment_cover: unchecked
  deploy_roll: unchecked
  pre_game_barrage: unchecked
  tables: first
  aim: first
  anti_tank: unchecked
  mission_support: unchecked
  mission_free_moves: first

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
  platoon-lost: missing

# Force Morale at the start, on a D6 of 1 to 6. The rows allow for green troops' -2 and elite +2.
starting_morale:
  green: [8, 8, 8, 8, 9, 9]
  regular: [8, 8, 9, 9, 10, 11]
  elite: [9, 9, 10, 11, 11, 11]

# The support points of the attacker and the defender in each mission: dice, a number, or half of
# what the other side has.
mission_support:
  patrol: missing
  probe: [2d6, half]
  attack-and-defend: [2d6, half]
  delaying-action: [2d6, half]
  flank-attack: [2d6, half]
  attack-on-an-objective: [2d6, half]
# The Chain of Command points that the attacker and the defender begin each mission with.
mission_points:
  patrol: missing
  probe: missing
  attack-and-defend: missing
  delaying-action: missing
  flank-attack: missing
  attack-on-an-objective: missing
# The attacker's free moves in the Patrol Phase, for the missions known to have any.
mission_free_moves:
  probe: 1d6
  flank-attack: missing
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
  ranking: [4, 12]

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

# Dice a man at close and at effective range; where close range ends (99 is any range); and the
# farthest shot, or 0.
small_arms:
  rifle: [1, 1, 18, 0]
  semi-auto-rifle: [1, 1, 18, 0]
  smg: [4, 2, 6, 12]
  assault-rifle: [3, 1, 18, 0]
  pistol: [1, 0, 9, 9]
  sniper-rifle: [1, 1, 99, 0]

# Dice; crew (99 is the whole team); dice with one man left; and where close range ends (0 is
# wherever it sees the target). We lack the grenade discharger's figures, so here and in
# weapon_effects it has the light mortar's, for the players to check.
crewed_weapons:
  bar: [4, 2, 4, 18]
  magazine-lmg: [6, 2, 4, 18]
  belt-lmg: [8, 2, 5, 18]
  tripod-mg: [10, 99, 7, 24]
  heavy-mg: [10, 99, 7, 24]
  vehicle-mg: [6, 99, 6, 18]
  light-mortar: [2, 99, 2, 0]
  medium-mortar: [3, 99, 3, 0]
  flamethrower: [12, 99, 12, 12]
  anti-tank: [0, 99, 0, 99]
  rifle-grenade: [2, 1, 2, 18]
  20mm-cannon: [6, 99, 6, 24]
  top-mounted-mg: [10, 99, 10, 24]
  grenade-discharger: [2, 99, 2, 0]

# The nearest that a crewed weapon can fire, in inches. If that rules out all of close range, its
# crew use their small arms there.
shortest_range:
  rifle-grenade: 18

# What a list may call each weapon. Case, spaces and a plural make no difference.
weapon_names:
  rifle: [Lee-Enfield, SMLE, Enfield, Kar98, Kar98k, K98, K98k, Mauser, Mosin, Mosin-Nagant,
    Springfield, Carcano, Arisaka, MAS-36, Berthier, Lebel]
  semi-auto-rifle: [Garand, M1 Garand, M1 rifle, SVT, SVT-40, G41, G43, Gewehr 43]
  smg: [Sten, Sten gun, MP38, MP40, PPSh, PPSh-41, PPS-43, PPD, Thompson, Tommy gun, Grease gun,
    Owen, Suomi, submachine gun]
  assault-rifle: [StG44, MP43, MP44, Sturmgewehr]
  pistol: [revolver, Luger, P38, Webley, Colt, M1911, Tokarev]
  sniper-rifle: [sniper]
  bar: [M1918, Browning Automatic Rifle]
  magazine-lmg: [Bren, Bren gun, Bren LMG, DP, DP LMG, DP-27, DP-28, Degtyaryov, Lewis, Lewis gun,
    FM 24/29, ZB-26, Breda 30, Type 96, Type 99]
  belt-lmg: [MG34, MG34 LMG, MG42, MG42 LMG, Spandau]
  tripod-mg: [Vickers, Vickers gun, Vickers MMG, Maxim, Maxim gun, SG-43, M1917, M1919, M1919A4,
    Vickers MG, Maxim MG, .30 cal, Hotchkiss, tripod MG34, tripod MG42, MMG]
  heavy-mg: [.50 cal, M2HB, DShK]
  vehicle-mg: [Besa, DT, hull MG, coaxial MG]
  light-mortar: [2" mortar, 2 inch mortar, 2in mortar, 50mm mortar, 5cm mortar, 45mm mortar,
    46mm mortar]
  medium-mortar: [60mm mortar]
  flamethrower: [Flammenwerfer, Lifebuoy]
  anti-tank: [Bazooka, PIAT, Panzerschreck, anti-tank rifle, AT rifle, Boys, Boys rifle, PTRD,
    PTRD-41, anti-tank gun, AT gun]
  rifle-grenade: [VB, VB launcher]
  20mm-cannon: [2cm cannon]
  grenade-discharger: [knee mortar, Type 89]

# For any weapon: the levels of cover that it takes away (3 is all cover); the extra Shock for each
# point; a crewed weapon's farthest shot; the face that earns another die; and the face that is
# rolled again. A 0 is none.
weapon_effects:
  semi-auto-rifle: [0, 0, 0, 6, 0]
  heavy-mg: [1, 0, 0, 0, 0]
  light-mortar: [1, 0, 0, 0, 0]
  medium-mortar: [1, 0, 0, 0, 0]
  flamethrower: [3, 1, 12, 0, 0]
  rifle-grenade: [3, 0, 60, 0, 0]
  20mm-cannon: [1, 0, 0, 0, 0]
  top-mounted-mg: [1, 0, 0, 0, 0]
  grenade-discharger: [1, 0, 0, 0, 0]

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
  bunker: missing

# The levels of cover that high explosive takes away.
he_cover: missing

# The total that hits a vehicle, by how much of it can be seen.
aim: {open: 5, obscured: 7, hull-down: 9}

# The D6 rolled to aim a gun, and how much more it needs for each point of the firer's Shock. Then
# the lowest face that strikes each facing, and the lowest that saves.
anti_tank: {aim-dice: 2, shock: 1, front: 5, side: 4, rear: 3, save: 5}

# The most Shock that a vehicle's crew of each quality takes without bailing out.
bail_out: {green: missing, regular: missing, elite: missing}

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

# Infantry in heavy going: the most D6 that they roll, and the inches lost for each. At a major
# obstacle: the D6 rolled, of which the lowest counts (0 if it cannot be crossed), and the inches lost.
heavy_going: {dice: missing, inches: missing}
major_obstacle: {dice: missing, inches: missing}

# The D6 that a vehicle totals on soft ground, and the highest total that immobilises it.
soft_ground: {dice: missing, immobilised: missing}

# The D6 that an immobilised vehicle totals at a Turn End, the lowest total that frees it, and the
# highest that leaves it stuck for good.
getting_free: {dice: missing, freed: missing, for-good: missing}

# The D6 rolled at a Turn End for each team in an unsafe building, and the lowest face that causes
# Shock and that kills. 7 is never.
unsafe_buildings:
  unstable-dice: missing
  unstable-shock: missing
  unstable-kill: missing
  collapsing-dice: missing
  collapsing-shock: missing
  collapsing-kill: missing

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

# Close combat dice: for each man and each of a leader's orders; for an elite force, or lost by a
# green one; for each level of quality above the enemy; and to the defender for each die that the
# attacker moved. Then the Shock that costs a die, for most troops and for green ones.
assault_dice:
  man: 1
  order: 1
  elite: 2
  green: 2
  level-above: 0
  moved: 1
  shock: 2
  green-shock: 1

# Close combat dice for each man who carries the weapon, and for each one attacked in its arc.
assault_weapons:
  smg: [1, 0]
  assault-rifle: [1, 0]
  magazine-lmg: [0, 3]
  belt-lmg: [0, 3]
  tripod-mg: [0, 4]
  heavy-mg: [0, 4]

# For the defender's cover, the attacker loses one die in so many, and the defender gains one in so
# many. A 0 is none. A bunker counts as hard cover.
assault_cover:
  light: [3, 0]
  hard: [2, 0]

# Troops who are hit in the rear, or who are Pinned or Broken, lose one die in so many.
assault_halving:
  rear: 2
  pinned: 2

# The lowest face that kills in close combat, and the lowest that adds a Shock as well.
assault_hits:
  kill: 5
  shock: 6

# Inches that the loser is thrown back, by his margin of defeat. The last is for 4 or more.
assault_throw_back:
  by-1: 6
  by-2: 9
  by-3: 12
  by-4: 18

# The loser's extra Shock by the same margins: shared among his group, and on each of its teams.
assault_shock: {by-1: missing, by-2: missing, by-3: missing, by-4: missing}

# A drawn close combat is fought again, for at most so many rounds in all.
assault_rounds: 3

# The dice rolled at each team under a bombardment.
bombardment_dice: 4

# The rounds of a bombardment that an observer calls down.
bombardment_rounds: missing

# The levels of cover that troops lose against a bombardment.
bombardment_cover: 1

# With no senior leader or Adjutant off the table, a unit deploys on this face or higher.
deploy_roll: 4

# While the enemy's pre-game barrage lasts, a unit deploys on this face or higher.
pre_game_barrage: 4

# The lowest face on which engineers clear a minefield, and what each failed try adds to the next.
mine_clearing:
  score: 5
  each-try: 1

# The smaller uses of Chain of Command points go here, each as `its name: its cost`. We know of none.
point_uses:

# With several platoons a side, who plays the Phase that two sixes win: the platoon that rolled
# them, or its whole side. This is our reading.
double_phase: platoon
# Whether only the hand of a side's first platoon brings a Random Event and ends the final
# countdown, as one report of a game has it. Otherwise any platoon's does.
first_platoon_leads: false

# After a game of a campaign; this is our reading. Of the men killed, a winner first gets back as
# many as his lead in Force Morale. Of the rest, so many per cent are dead and so many miss one game,
# both rounded down. The others are back at once.
aftermath:
  dead: 50
  recovering: 25
  winner_recovers: true

# These are where the first edition differs; see chain-of-command-1e.yaml.
points_for_enemy_sixes: 1
turn_end_steps: [leaders, smoke, ammunition, markers, jops, units, vehicles, buildings]
barrages_end_with_turn: false
covering_fire: 0
die_moves_sniper: false
random_events: [fire, reinforcements, fifth-column, rain, vintage, mortar-strike]

# Result tables. A vehicle's damage is on the one named for its hull and the net hits.
tables:
  leader-hit:
    title: Leader hit
    rows:
      1: {leader: killed}
      2-3: {leader: stunned}
      4-6: {leader: wounded}
  tank-0:
    title: Tank with no net hits
    rows:
      1-2: {}
      3-4: {mark: must-engage}
      5-6: {shock: 1, say: It backs 1D6"}
  tank-1:
    title: Tank with 1 net hit
    rows:
      1: {shock: 1, mark: driver-panics}
      2: {shock: 1, mark: gunner-panics}
      3: {shock: 1, mark: commander-panics}
      4: {shock: 1, mark: engine-damaged}
      5: {shock: 1, mark: sights-damaged}
      6: {shock: 2}
  tank-2:
    title: Tank with 2 net hits
    rows:
      1: {shock: 2, mark: driver-dead}
      2: {shock: 2, mark: gunner-dead}
      3: {shock: 2, leader: wounded}
      4: {shock: 2, stuck: true}
      5: {shock: 2, mark: mg-out}
      6: {mark: gun-out}
  tank-3:
    title: Tank with 3 or more net hits
    rows:
      1-4: {wreck: true}
      5-6: {wreck: true, say: A blast puts 1D6 hits on infantry within 4"}
  carrier-0:
    title: Carrier with no net hits
    rows:
      1-2: {}
      3-4: {say: It backs 1D6"}
      5: {say: It goes flat out for cover}
      6: {shock: 1, out: true}
  carrier-1:
    title: Carrier with 1 net hit
    rows:
      1: {shock: 1, mark: driver-panics}
      2: {shock: 1, mark: gunner-panics}
      3: {shock: 1, mark: commander-panics}
      4: {shock: 1, mark: engine-damaged}
      5: {shock: 1, mark: mg-out}
      6: {shock: 2, say: It backs 2D6"}
  carrier-2:
    title: Carrier with 2 net hits
    rows:
      1: {shock: 2, mark: driver-dead}
      2: {shock: 2, aboard: 1D6, say: Its gunners may be among those hit}
      3: {shock: 2, leader: wounded, aboard: 1D6}
      4: {shock: 2, stuck: true, out: true}
      5: {shock: 2, aboard: 2D6}
      6: {shock: 3, aboard: 1D6, say: It backs 2D6"}
  carrier-3:
    title: Carrier with 3 or more net hits
    rows:
      1-4: {wreck: true, aboard: 1D6}
      5-6: {wreck: true, leader: killed, aboard: 2D6, say: A blast puts 1D6 hits on infantry within 4"}
  soft-0:
    title: Soft vehicle with no net hits
    rows:
      1-2: {}
      3-4: {say: It backs 2D6"}
      5: {say: It bolts ahead flat out}
      6: {out: true}
  soft-1:
    title: Soft vehicle with 1 net hit
    rows:
      1-2: {}
      3-4: {say: It backs 2D6"}
      5: {say: It bolts ahead flat out}
      6: {out: true}
  soft-2:
    title: Soft vehicle with 2 or more net hits
    rows:
      1-4: {wreck: true, aboard: 1D6}
      5-6: {wreck: true, leader: killed, aboard: 2D6, say: A blast puts 1D6 hits on infantry within 4"}
  # A barrage strays a D6 of inches for each point by which its aim falls short of the last row.
  mortar-aim:
    title: Aiming a barrage
    dice: 2d6
    rows:
      2-7: {say: It strays 1D6" for each point short of 8}
      8-12: {say: It is on target}
  mortar-smoke:
    title: Smoke from a mortar
    rows:
      1: {say: It lands 6" to the right}
      2: {say: It lands 6" to the left}
      3: {say: It lands 6" long unless the target is seen}
      4: {say: It lands 6" short unless the target is seen}
      5-6: {say: It is on target}
  barrage-tank:
    title: Tank under a barrage
    rows:
      1-3: {}
      4-5: {mark: order-fewer}
      6: {shock: 1, damage: 1}
  barrage-carrier:
    title: Carrier under a barrage
    rows:
      1-2: {}
      3-5: {mark: order-fewer}
      6: {wreck: true, out: true}
  barrage-soft:
    title: Soft vehicle under a barrage
    rows:
      1-3: {}
      4: {aboard: 1d6}
      5: {wreck: true, aboard: 1d6}
      6: {wreck: true, aboard: each}
