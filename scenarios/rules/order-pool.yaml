# The settings of Order Pool. For house rules, copy this file, keep `base` and whatever you
# change, and name your copy after `rules:` in a scenario.
base: order-pool

# With true, bids are made aloud and shown at once. With false each is typed unseen, and the first
# is held until the second is in, which is our reading.
open_bids: false

# The most orders that one unit may carry out in a Turn. Failed orders do not count. 0 is no limit.
orders_per_unit: 2

# The only orders that may be given, such as [move, shoot]. With none listed, an order may say
# anything, or nothing.
named_orders: []

# The command rating that stands in for a General's when a side has none left. It is our reading.
no_general: 6

# House rules may also add markers, which last for a phase (here, a step), the next-phase, the
# turn or the game; and reminders, which are shown as each Turn ends:
#
# markers:
#   - {name: shields-down, lasts: turn}
# reminders:
#   - Score the objectives
