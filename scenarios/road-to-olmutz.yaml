# A scenario for Campaign.
#
# scenario   its title
# briefing   shown when the game starts
# rules      the game, or a file of house rules for it
# terrain    the fortresses
#   fortress   the value that a siege must wear down; 14 is average
#   owner      the side that holds it at the start
# sides      exactly two, each with a name and an army (a built-in name, a path, or written here)
#   attacker   true for the side that marches first in each Turn
scenario: The Road to Olmutz
briefing: >
  Spring, in a war for Silesia. Prussia means to carry the fighting into Moravia before Austria's
  greater numbers can be brought together. The forces and the fortress values are our own.

  Start the Royal army at Neisse, the Silesian corps and the Garrison at Breslau, the Main army at
  Koniggratz, the Light corps at Glatz and the Militia at Olmutz. Have the Garrison and Militia
  enter their fortresses before you begin. A siege needs a depot at the fortress, so look to your
  supply before you sit down in front of one.

  Prussia wins by holding Olmutz and both its own fortresses after Turn 12. Austria wins by taking
  either of those, or by holding all three of its own to the end. Anything else is a draw.
rules: campaign
terrain:
  - {name: Olmutz, fortress: 14, owner: Austria}
  - {name: Glatz, fortress: 10, owner: Austria}
  - {name: Koniggratz, fortress: 8, owner: Austria}
  - {name: Neisse, fortress: 14, owner: Prussia}
  - {name: Breslau, fortress: 16, owner: Prussia}
sides:
  - {name: Prussia, attacker: true, army: prussian-field-army}
  - {name: Austria, army: austrian-field-army}
