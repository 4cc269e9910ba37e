# A British rifle platoon of 1944, from players' published reports. Check it against your book.
#
# To make your own: adjutant show british-rifle > my-platoon.yaml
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
army: British rifle platoon
quality: regular
command_dice: 5
leaders:
  - Lieutenant
  - Sergeant
units:
  - {name: 2" mortar, figures: 3, weapon: light-mortar}
  - {name: PIAT, figures: 2, weapon: anti-tank, arms: none}
  - name: Section
    count: 3
    leader: Corporal
    teams:
      - {name: Bren, figures: 3, weapon: magazine-lmg}
      - {name: Rifles, figures: 6}
supports:
  - {name: Medic, kind: item, cost: 1}
  - {name: PIAT team, figures: 2, weapon: anti-tank, arms: none, cost: 2}
  - {name: Sniper, figures: 1, arms: sniper-rifle, cost: 3}
  - {name: Sherman, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander, cost: 6}
  - {name: Firefly, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander, cost: 7}
  - {name: Vickers, kind: support, figures: 5, weapon: tripod-mg}
  - {name: 6-pounder, kind: support, figures: 5, arms: none, ap: 9, he: 4, leader: Corporal}
  - {name: Carrier, kind: vehicle, hull: carrier, speed: fast, weapon: vehicle-mg, leader: Corporal}
  - {name: Churchill, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander}
