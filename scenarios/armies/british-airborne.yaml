# A British airborne platoon of 1944, for the first edition. One player's report gives the
# organisation, and another's says that it is elite. They do not give the size of the PIAT and
# mortar teams, or of the third section's Bren teams, so those are the rifle platoon's. Its Force
# Rating is asked for once. Check it against your book.
#
# To make your own: adjutant show british-airborne > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: British airborne platoon
quality: elite
command_dice: 6
leaders:
  - Lieutenant
  - Platoon Sergeant
units:
  - {name: 2" mortar, figures: 3, weapon: light-mortar}
  - {name: PIAT, figures: 2, weapon: anti-tank, arms: none}
  - {name: Platoon sniper, figures: 1, arms: sniper-rifle}
  - name: Section
    count: 2
    leader: Sergeant
    teams:
      - {name: Bren, figures: 3, weapon: magazine-lmg}
      - {name: Rifles, figures: 6, weapon: smg, arms: rifle}
  - name: Section 3
    leader: Sergeant
    teams:
      - {name: Bren, count: 2, figures: 3, weapon: magazine-lmg}
      - {name: Stens, figures: 2, arms: smg}
      - {name: Sniper, figures: 1, arms: sniper-rifle}
# It shares this list's supports. To change them, copy them here in place of its name.
supports: british-rifle
