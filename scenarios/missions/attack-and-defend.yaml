# A Chain of Command mission. To make your own: adjutant show attack-and-defend > my-mission.yaml
#
# We have not seen this mission's own page, so check it against your book. That
# either objective starts the countdown is our reading.
#
#   book       takes the dice from your book, which is asked once. To state them here instead:
#              support: {attacker: 2d6, defender: half} and points: {attacker: 1d3, defender: 0}
#   patrol     each side's markers, the attacker's free_moves, and a note
#   victory    how it is won, besides by Force Morale
#   next       what follows, by the attacker's result
mission: Attack and Defend
briefing: |
  The attacker goes in against a prepared line. In the second edition the defender places two objectives: take either, and keep it through the final countdown, to win (our reading). In both editions a side wins by breaking the other's Force Morale.
book: attack-and-defend
objectives:
  - {name: Objective 1, edition: second}
  - {name: Objective 2, edition: second}
victory:
  - {countdown: Objective 1, edition: second}
  - {countdown: Objective 2, edition: second}
next: {won: delaying-action, lost: attack-and-defend}
