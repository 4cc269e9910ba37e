# The settings of Map Campaign. For house rules, copy this file, keep `base` and whatever you
# change, and name your copy after `rules:` in a scenario.
base: campaign

# The strength that a stack loses when its forced march comes to more than 6. It is our reading.
forced_march_loss: 1

# With true, battles are also fought after the second half of the Turn, when the defender has
# marched. The rules as written have only the first combat step.
second_combat: false

# House rules may also add markers, which last for a phase (here, a step), the next-phase, the
# turn or the game; and reminders, which are shown as each Turn ends:
#
# markers:
#   - {name: winter-quarters, lasts: game}
# reminders:
#   - Roll for the weather
