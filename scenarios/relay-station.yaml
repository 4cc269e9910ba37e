# A scenario for Order Pool.
#
# scenario   its title
# briefing   shown when the game starts
# rules      the game, or a file of house rules for it
# terrain    features that units can be recorded as being in; each has only a name
# sides      exactly two, each with a name and an army (a built-in name, a path, or written here)
scenario: Relay Station
briefing: >
  A mining colony has seized the only transmitter on its moon, and the fleet wants it back.

  Put the relay mast in the middle of the table, with the habitat domes and the ore yard a move
  away on either side. The Colony sets up in the domes and the yard; the Fleet lands along any
  one edge. The Colony has the bigger pool, but the Fleet's orders get through more often, so
  think hard about what going first is worth.

  Whoever has the only unbroken unit at the mast when Turn 6 ends has won.
rules: order-pool
terrain:
  - {name: Relay mast}
  - {name: Domes}
  - {name: Ore yard}
sides:
  - {name: Fleet, attacker: true, army: orbital-marines}
  - {name: Colony, army: colony-militia}
