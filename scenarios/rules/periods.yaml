# The settings of Periods. For house rules, copy this file, keep `base` and whatever you change,
# and name your copy after `rules:` in a scenario.
base: periods

# What one element of long-range recce scores, in half points: 3 is one and a half. An element of
# close recce always scores one point. The figure is our reading.
long_range_halves: 3

# A flank march at over 2:1 but under 3:1 gives a period of notice for each whole 0.2 short of
# 3:1, and never fewer periods than this. The figure is our reading.
least_notice: 1

# House rules may also add markers, which last for a phase (here, a step), the next-phase, the
# turn (a period) or the game; and reminders, which are shown as each period ends:
#
# markers:
#   - {name: bogged, lasts: game}
# reminders:
#   - Roll to free bogged vehicles
