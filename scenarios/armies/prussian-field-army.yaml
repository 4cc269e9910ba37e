# An army for Map Campaign: the smaller, with the better generals.
#
# rules      the game that it is for
# leaders    the generals, most senior first
#   initiative   from -1 to 3; a stack uses that of its senior general
#   with         the stack that he starts with
# units      the stacks on the map at the start
#   strength     its strength points
#   morale       its morale when in good order
# supports   stacks that can be added before or during the game; `kind: leader` makes a general
army: Prussian field army
rules: campaign
leaders:
  - {name: King, initiative: 3, with: Royal army}
  - {name: Marshal, initiative: 2, with: Silesian corps}
  - {name: Prince, initiative: 1, with: Royal army}
units:
  - {name: Royal army, strength: 22, morale: 6}
  - {name: Silesian corps, strength: 12, morale: 5}
  - {name: Garrison, strength: 3, morale: 3}
supports:
  - {name: Recruits, strength: 5, morale: 3}
  - {name: Hussar general, kind: leader, initiative: 2}
