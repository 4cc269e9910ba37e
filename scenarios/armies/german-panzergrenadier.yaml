# A German Panzergrenadier platoon of 1944, for the first edition. Three players' reports agree on
# two machine guns to a squad, and one gives three squads and 31 men. The single senior leader and
# the sizes of the teams are our guesses, and the Panzerfausts follow the infantry platoon. Its
# Force Rating is asked for once. Check it against your book.
#
# To make your own: adjutant show german-panzergrenadier > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: German Panzergrenadier platoon
quality: regular
command_dice: 5
leaders:
  - Leutnant
units:
  - name: Squad
    count: 3
    leader: Obergefreiter
    teams:
      - {name: MG42 A, figures: 5, weapon: belt-lmg}
      - {name: MG42 B, figures: 4, weapon: belt-lmg}
    items:
      - Panzerfaust
# It shares this list's supports. To change them, copy them here in place of its name.
supports: german-infantry
