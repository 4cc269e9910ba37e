# A Soviet rifle platoon. The sections follow a rules example, and the headquarters the first
# edition. Check it against your book.
#
# To make your own: adjutant show soviet-rifle > my-platoon.yaml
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
army: Soviet rifle platoon
quality: regular
command_dice: 5
leaders:
  - Lieutenant
units:
  - name: Section
    count: 3
    leader: Sergeant
    teams:
      - {name: LMG, figures: 3, weapon: magazine-lmg}
      - {name: Rifles, figures: 6}
supports:
  - {name: Medic, kind: item}
  - {name: Anti-tank rifle, figures: 2, weapon: anti-tank, arms: none}
  - {name: Sniper, figures: 1, arms: sniper-rifle}
  - {name: Scout team, figures: 4, arms: smg}
  - {name: Maxim, kind: support, figures: 5, weapon: tripod-mg}
  - {name: 45mm gun, kind: support, figures: 5, arms: none, leader: Sergeant}
  - {name: T-34, kind: vehicle, speed: fast, weapon: vehicle-mg, leader: Commander}
  - {name: SU-76, kind: vehicle, speed: standard, leader: Commander}
