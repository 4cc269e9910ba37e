# A Chain of Command mission. To make your own: adjutant show patrol > my-mission.yaml
#
# We have not seen this mission's own page, so check it against your book.
#
#   book       takes the dice from your book, which is asked once. To state them here instead:
#              support: {attacker: 2d6, defender: half} and points: {attacker: 1d3, defender: 0}
#   patrol     each side's markers, the attacker's free_moves, and a note
#   victory    how it is won, besides by Force Morale
#   next       what follows, by the attacker's result
mission: Patrol
briefing: |
  Two patrols run into each other between the lines, and neither has much support. A side wins by breaking the other's Force Morale.
book: patrol
next: {won: probe, lost: patrol}
