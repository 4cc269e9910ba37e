# An army for Order Pool: few, and quick to obey.
#
# rules      the game that it is for
# leaders    the Generals: each adds one order to the pool
# units      those on the table at the start
# supports   those that can be added before or during the game; `kind: leader` makes a General
#   name       what it is called
#   command    its rating, 0 to 12. An order needs the unit's plus the nearest General's on 2D6.
#   count      makes several, numbered from 1
#   morale     for a unit: confident (the default), steady, nervous, wavering or broken
army: Orbital marines
rules: order-pool
leaders:
  - {name: Commodore, command: 3}
  - {name: Major, command: 4}
units:
  - {name: Drop squad, count: 3, command: 2}
  - {name: Pathfinders, command: 1}
  - {name: Exo-suits, command: 3}
  - {name: Gun drones, command: 4}
supports:
  - {name: Gunship, command: 3}
  - {name: Boarding party, command: 2}
  - {name: Captain, kind: leader, command: 4}
