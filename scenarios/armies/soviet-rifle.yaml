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
#   note          what a piece does, or the list's own special rules; `i` and the help show it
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
  - {name: Medic, kind: item,
     note: "An orderly whom you can deploy, activate and lose. We lack the rule for what he heals."}
  - {name: Anti-tank rifle, figures: 2, weapon: anti-tank, arms: none,
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Sniper, figures: 1, arms: sniper-rifle,
     note: "One die at any range. We lack the rest of a sniper's rules."}
  - {name: Scout team, figures: 4, arms: smg,
     note: "Four men with submachine guns. We lack any special rule for scouts."}
  - {name: Maxim, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: 45mm gun, kind: support, figures: 5, arms: none, leader: Sergeant,
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: T-34, kind: vehicle, speed: fast, weapon: vehicle-mg, leader: Commander,
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: SU-76, kind: vehicle, speed: standard, leader: Commander,
     note: "An assault gun with no machine gun. We lack the rule for its open top."}
  - {name: Adjutant, kind: item,
     note: "He stays off the table, and spares units their roll to deploy once the senior leaders are on it."}
  - {name: Mortar observer, figures: 2, arms: none, observer: true,
     note: "Calls down a bombardment, which Pins and shells all who are under it."}
  - {name: Entrenchment, kind: item, cover: hard,
     cost: {first_edition: 1},
     note: "Hard cover for the troops who enter it."}
  - {name: Minefield, kind: item,
     note: 'A 6" square that engineers in contact can clear. We lack the rule for troops who enter it.'}
  - {name: Wire, kind: item,
     note: 'A length 6" by 2", which only a fully tracked vehicle can cross.'}
  - {name: Roadblock, kind: item,
     note: "No vehicle can pass it. Infantry cross it as a minor obstacle."}
  - {name: Satchel charge, kind: item, by_hand: true, ap: 6,
     note: "Placed on a vehicle by hand, for 6 dice (1st ed.). We lack its rule for buildings."}
  - {name: Anti-tank grenade, kind: item, by_hand: true, ap: 6,
     note: "Thrown at a vehicle, for 6 dice (1st ed.)."}
  - {name: Petrol bomb, kind: item, by_hand: true, ap: 3, doubles_shock: true,
     note: "Thrown at a vehicle, for 3 dice. Any Shock that it causes is doubled (1st ed.)."}
  - {name: Pre-game barrage, kind: item,
     note: "Add it as play begins. Until the first Turn ends, each enemy unit must roll to deploy."}
