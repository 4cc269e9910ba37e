# A Chain of Command mission. To make your own: adjutant show delaying-action > my-mission.yaml
#
# We have not seen this mission's own page, so check it against your book. Its
# markers are from the first edition.
#
#   book       takes the dice from your book, which is asked once. To state them here instead:
#              support: {attacker: 2d6, defender: half} and points: {attacker: 1d3, defender: 0}
#   patrol     each side's markers, the attacker's free_moves, and a note
#   victory    how it is won, besides by Force Morale
#   next       what follows, by the attacker's result
mission: Delaying Action
briefing: |
  A rearguard is buying time. Play along the length of the table. The attacker wins by taking the objective and keeping it through the final countdown, or in the first edition by capturing a Jump-Off Point. Either side wins by breaking the other's Force Morale.
book: delaying-action
patrol:
  attacker: 4
  defender: 3
  note: The attacker's markers begin on his own edge (1st ed.).
objectives:
  - {name: Objective, edition: second}
victory:
  - {countdown: Objective, edition: second}
  - {jops: 1, side: attacker, edition: first}
next: {won: flank-attack, lost: delaying-action}
