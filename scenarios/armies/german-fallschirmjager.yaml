# A German parachute platoon of 1944, for the first edition. One blog gives the Panzerschreck and
# two machine guns to a squad, and another the Force Rating. We have guessed that it is regular and
# has one senior leader and three squads. The nine men and the Panzerfaust of each squad follow the
# infantry platoon, as does the Panzerschreck's crew. Check it against your book.
#
# To make your own: adjutant show german-fallschirmjager > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: German Fallschirmjager platoon
quality: regular
command_dice: 5
force_rating: {first_edition: 7}
leaders:
  - Oberfeldwebel
units:
  - {name: Panzerschreck team, figures: 2, weapon: anti-tank, arms: none}
  - name: Squad
    count: 3
    leader: Oberjager
    teams:
      - {name: MG42 A, figures: 5, weapon: belt-lmg}
      - {name: MG42 B, figures: 4, weapon: belt-lmg}
    items:
      - Panzerfaust
# It shares this list's supports. To change them, copy them here in place of its name.
supports: german-infantry
