# A Chain of Command mission. To make your own: adjutant show flank-attack > my-mission.yaml
#
# We have not seen this mission's own page, so check it against your book. Its
# markers, free moves and least Force Morale are from the first edition.
#
#   book       takes the dice from your book, which is asked once. To state them here instead:
#              support: {attacker: 2d6, defender: half} and points: {attacker: 1d3, defender: 0}
#   patrol     each side's markers, the attacker's free_moves, and a note
#   victory    how it is won, besides by Force Morale
#   next       what follows, by the attacker's result
mission: Flank Attack
briefing: |
  The attacker has worked round the enemy's position, and comes at it from two edges of the table. A side wins by breaking the other's Force Morale, but the attacker only draws if his own has fallen below 3 (1st ed.).
book: flank-attack
patrol:
  note: The attacker has two sets of markers, one from each of his two edges (1st ed.).
least_morale: 3
next: {won: attack-on-an-objective, lost: flank-attack}
