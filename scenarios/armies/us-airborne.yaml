# A US parachute platoon of 1944. The numbers of men are from a historical table, and the first
# edition's Force Rating from one player's report. We have guessed that it is regular, and that a
# squad has a belt-fed machine gun with three men, and Garands for the rest. Check it against your
# book.
#
# To make your own: adjutant show us-airborne > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: US airborne platoon
quality: regular
command_dice: 5
force_rating: {first_edition: 1}
leaders:
  - Lieutenant
  - Platoon Sergeant
units:
  - {name: Mortar squad, kind: support, figures: 6, weapon: medium-mortar}
  - name: Squad
    count: 2
    leader: Sergeant
    teams:
      - {name: LMG, figures: 3, weapon: belt-lmg, arms: semi-auto-rifle}
      - {name: Rifles, figures: 8, arms: semi-auto-rifle}
# It shares this list's supports. To change them, copy them here in place of its name.
supports: us-rifle
