# An army for Map Campaign: the larger, under a cautious commander.
#
# rules      the game that it is for
# leaders    the generals, most senior first
#   initiative   from -1 to 3; a stack uses that of its senior general
#   with         the stack that he starts with
# units      the stacks on the map at the start
#   strength     its strength points
#   morale       its morale when in good order
# supports   stacks that can be added before or during the game; `kind: leader` makes a general
army: Austrian field army
rules: campaign
leaders:
  - {name: Archduke, initiative: 0, with: Main army}
  - {name: Count, initiative: 1, with: Main army}
  - {name: Baron, initiative: 2, with: Light corps}
units:
  - {name: Main army, strength: 30, morale: 5}
  - {name: Light corps, strength: 9, morale: 5}
  - {name: Militia, strength: 4, morale: 3}
supports:
  - {name: Reserve corps, strength: 10, morale: 4}
  - {name: Duke, kind: leader, initiative: -1}
