# A Chain of Command mission. To make your own: adjutant show probe > my-mission.yaml
#
# We have not seen this mission's own page, so check it against your book. Its
# markers, free moves and victory are from the first edition.
#
#   book       takes the dice from your book, which is asked once. To state them here instead:
#              support: {attacker: 2d6, defender: half} and points: {attacker: 1d3, defender: 0}
#   patrol     each side's markers, the attacker's free_moves, and a note
#   victory    how it is won, besides by Force Morale
#   next       what follows, by the attacker's result
mission: Probe
briefing: |
  The attacker is feeling for a gap in the enemy's line. He wins by getting one unit off the defender's edge of the table (1st ed.). Either side wins by breaking the other's Force Morale.
book: probe
patrol:
  defender: 4
  note: The defender's markers begin within 12" of his own edge (1st ed.).
victory:
  - {exits: 1, side: attacker}
next: {won: attack-and-defend, lost: probe}
