# A US Marine platoon of 1944, from a historical table and one player's report of the first edition.
# The two senior leaders are our guess, and the Garands follow the rifle platoon. Its Force Rating
# is asked for once. Check it against your book.
#
# To make your own: adjutant show us-marines > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: US Marine platoon
quality: regular
command_dice: 5
leaders:
  - Lieutenant
  - Platoon Sergeant
units:
  - name: Squad
    count: 3
    leader: Sergeant
    teams:
      - {name: Fire team, count: 3, figures: 4, weapon: bar, arms: semi-auto-rifle}
# It shares this list's supports. To change them, copy them here in place of its name.
supports: us-rifle
