# A Chain of Command mission. To make your own: adjutant show attack-on-an-objective > my-mission.yaml
#
# We have not seen this mission's own page, so check it against your book. That
# it is won by the countdown is our reading.
#
#   book       takes the dice from your book, which is asked once. To state them here instead:
#              support: {attacker: 2d6, defender: half} and points: {attacker: 1d3, defender: 0}
#   patrol     each side's markers, the attacker's free_moves, and a note
#   victory    how it is won, besides by Force Morale
#   next       what follows, by the attacker's result
mission: Attack on an Objective
briefing: |
  The attacker has one place to take. In the second edition he wins by keeping it through the final countdown (our reading). In both editions a side wins by breaking the other's Force Morale.
book: attack-on-an-objective
objectives:
  - {name: Objective, edition: second}
victory:
  - {countdown: Objective, edition: second}
next: {lost: attack-on-an-objective}
