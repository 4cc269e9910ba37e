# A German infantry platoon of 1944, from players' published reports. Check it against your book.
#
# To make your own: adjutant show german-infantry > my-platoon.yaml
#
#   quality       green, regular or elite; a unit may have its own
#   command_dice  the hand rolled in each Phase
#   leaders       senior unless `rank: junior`; `with` starts one beside a team
#   units         sections have `teams`; `count` numbers copies; `leader` is the unit's own junior
#                 leader; `items` are things it carries, each with its `uses` (1 if not given)
#   figures       men in a team, not counting leaders
#   weapon        what its crew serves: bar, magazine-lmg, belt-lmg, tripod-mg or anti-tank; or a
#                 real name, such as Bren, MG42 or Bazooka
#   arms          what the rest carry: rifle (if not given), semi-auto-rifle, smg, assault-rifle
#                 or none
#   supports      what a scenario, or `add` in play, can bring on. `kind` is team, section, support,
#                 vehicle, leader or item; a vehicle's `speed` is slow, standard, fast or wheeled;
#                 `cost` is given only where we know it; crews and speeds are our estimates
army: German infantry platoon
quality: regular
command_dice: 5
leaders:
  - Feldwebel
units:
  - name: Squad
    count: 3
    leader: Obergefreiter
    teams:
      - {name: MG42, figures: 4, weapon: belt-lmg}
      - {name: Rifles, figures: 5}
    items:
      - Panzerfaust
supports:
  - {name: Adjutant, kind: item, cost: 1}
  - {name: Leutnant, kind: leader, rank: senior, cost: 2}
  - {name: Mortar observer, figures: 2, arms: none, cost: 4}
  - {name: Panzerschreck, figures: 2, weapon: anti-tank, arms: none}
  - {name: Tripod MG42, kind: support, figures: 5, weapon: tripod-mg}
  - {name: Pak 40, kind: support, figures: 5, arms: none, leader: Unteroffizier}
  - {name: Panzer IV, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander}
  - {name: StuG III, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander}
  - {name: Minefield, kind: item}
