# A scenario for Periods.
#
# scenario   its title
# briefing   shown when the game starts
# rules      the game, or a file of house rules for it
# battle     attack-defence, where the attacker moves first; or encounter
# terrain    features that units can be recorded as being in; each has only a name
# sides      exactly two, each with a name and an army (a built-in name, a path, or written here)
#   attacker   true for the side that attacks
#   supports   taken from its army's list
scenario: Hold the Ridge
briefing: >
  Red must clear a ridge that overlooks its line of advance before the main body comes up.

  Run the ridge along one long edge, with a farm at one end and a quarry at the other. Blue sets up
  on it, keeping its tanks off the table until period 3. Red comes on from the far edge, and as the
  attacker moves first in every period.

  Red wins by holding the crest and either the farm or the quarry when period 8 ends.
rules: periods
battle: attack-defence
terrain:
  - {name: Crest}
  - {name: Farm}
  - {name: Quarry}
sides:
  - {name: Red, attacker: true, army: motor-rifle-vanguard, supports: [Assault guns, Sappers]}
  - {name: Blue, army: armoured-battle-group}
