# A scenario for Map Campaign.
#
# scenario   its title
# briefing   shown when the game starts
# rules      the game, or a file of house rules for it
# terrain    the fortresses
#   fortress   the value that a siege must wear down; 14 is average
#   owner      the side that holds it at the start
# sides      exactly two, each with a name and an army (a built-in name, a path, or written here)
#   attacker   true for the side that marches first in each Turn
#   starts_in  for one of its stacks, the fortress that it garrisons
scenario: The Road to Olmutz
briefing: >
  Spring, in a war for Silesia. Prussia means to carry the fighting into Moravia before Austria's
  greater numbers can be brought together. The forces and the fortress values are our own.

  Start the Royal army at Neisse, the Silesian corps at Breslau, the Main army at Koniggratz and the
  Light corps at Glatz. The Garrison is inside Breslau and the Militia inside Olmutz. A siege needs
  a depot at the fortress, so look to your supply before you sit down in front of one.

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
  - name: Prussia
    attacker: true
    army:
      army: Prussian field army
      leaders:
        - {name: King, initiative: 3, with: Royal army}
        - {name: Marshal, initiative: 2, with: Silesian corps}
        - {name: Prince, initiative: 1, with: Royal army}
      units:
        - {name: Royal army, strength: 22, morale: 6}
        - {name: Silesian corps, strength: 12, morale: 5}
        - {name: Garrison, strength: 3, morale: 3, starts_in: Breslau}
      supports:
        - {name: Recruits, strength: 5, morale: 3}
        - {name: Hussar general, kind: leader, initiative: 2}
  - name: Austria
    army:
      army: Austrian field army
      leaders:
        - {name: Archduke, initiative: 0, with: Main army}
        - {name: Count, initiative: 1, with: Main army}
        - {name: Baron, initiative: 2, with: Light corps}
      units:
        - {name: Main army, strength: 30, morale: 5}
        - {name: Light corps, strength: 9, morale: 5}
        - {name: Militia, strength: 4, morale: 3, starts_in: Olmutz}
      supports:
        - {name: Reserve corps, strength: 10, morale: 4}
        - {name: Duke, kind: leader, initiative: -1}
