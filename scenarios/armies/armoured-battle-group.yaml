# An army for Periods, strong in reconnaissance.
#
# rules      the game that it is for
# units      those on the table, or held just off it, at the start
# supports   those that can be added before or during the game
#   name       what the unit is called; anything but Flank
#   count      makes several, numbered from 1
#   recce      close or long-range, for a reconnaissance unit
#   elements   its sections, half sections or vehicle loads, which count for initiative (default 1)
army: Armoured battle group
rules: periods
units:
  - {name: Scout troop, recce: close, elements: 4}
  - {name: Armoured cars, recce: long-range, elements: 4}
  - {name: Tank troop, count: 3}
  - {name: Mech platoon, count: 2}
  - {name: Missile section}
  - {name: Mortars}
  - {name: AA section}
supports:
  - {name: Engineers}
  - {name: Reserve tanks}
  - {name: Gunships}
