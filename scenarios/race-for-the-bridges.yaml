# A scenario for Periods.
#
# scenario   its title
# briefing   shown when the game starts
# rules      the game, or a file of house rules for it
# battle     encounter, where recce settles the initiative; or attack-defence (the default)
# terrain    features that units can be recorded as being in; each has only a name
# sides      exactly two, each with a name and an army (a built-in name, a path, or written here)
scenario: Race for the Bridges
briefing: >
  Two advance guards are driving for the same river, and neither knows that the other is so close.

  Lay a river across the middle of the table, with a road bridge in a village and a railway bridge
  well to one side. Blue has the better reconnaissance, 10 against 4: it picks its table edge and
  the move order, and may order a flank march in period 1. Red will have two periods of notice.

  After period 10, a side that holds both bridges wins. If each holds one, the side with more
  units in action has the better of a draw.
rules: periods
battle: encounter
terrain:
  - {name: Village}
  - {name: Railway cutting}
  - {name: Pine wood}
  - {name: Ridge}
sides:
  - {name: Blue, army: armoured-battle-group}
  - {name: Red, army: motor-rifle-vanguard}
