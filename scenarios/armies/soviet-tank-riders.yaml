# A platoon of Soviet tank riders. One player's report of the first edition gives a section's men
# and weapons. That it has three sections and one senior leader is our guess. Its Force Rating is
# asked for once. Check it against your book.
#
# To make your own: adjutant show soviet-tank-riders > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: Soviet tank rider platoon
quality: regular
command_dice: 5
leaders:
  - Lieutenant
units:
  - name: Section
    count: 3
    leader: Sergeant
    teams:
      - {name: LMG, figures: 2, weapon: magazine-lmg}
      - {name: SMGs, figures: 4, arms: smg}
# It shares this list's supports. To change them, copy them here in place of its name.
supports: soviet-rifle
