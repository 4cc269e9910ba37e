# An army for Order Pool: many Generals and so many orders, but slow to carry them out.
#
# rules      the game that it is for
# leaders    the Generals: each adds one order to the pool
# units      those on the table at the start
# supports   those that can be added before or during the game; `kind: leader` makes a General
#   name       what it is called
#   command    its rating, 0 to 12. An order needs the unit's plus the nearest General's on 2D6.
#   count      makes several, numbered from 1
#   morale     for a unit: confident (the default), steady, nervous, wavering or broken
army: Colony militia
rules: order-pool
leaders:
  - {name: Warden, command: 3}
  - {name: Foreman, command: 4}
  - {name: Provost, command: 5}
units:
  - {name: Constables, command: 2}
  - {name: Miners, count: 3, command: 4}
  - {name: Ore crawler, command: 4}
  - {name: Rock cutters, command: 3}
  - {name: Volunteers, command: 5, morale: steady}
supports:
  - {name: Blasting crew, command: 3}
  - {name: Night shift, command: 4}
