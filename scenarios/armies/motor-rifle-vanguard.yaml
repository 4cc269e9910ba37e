# An army for Periods, with more infantry than reconnaissance.
#
# rules      the game that it is for
# units      those on the table, or held just off it, at the start
# supports   those that can be added before or during the game
#   name       what the unit is called; anything but Flank
#   count      makes several, numbered from 1
#   recce      close or long-range, for a reconnaissance unit
#   elements   its sections, half sections or vehicle loads, which count for initiative (default 1)
army: Motor rifle vanguard
rules: periods
units:
  - {name: Recce patrol, recce: close, elements: 4}
  - {name: Tank platoon, count: 2}
  - {name: Rifle platoon, count: 3}
  - {name: Anti-tank guns}
  - {name: Howitzers}
  - {name: Flak section}
supports:
  - {name: Sappers}
  - {name: Assault guns}
  - {name: Motorcycles, recce: close, elements: 2}
