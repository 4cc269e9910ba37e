# A US rifle platoon of 1944, as players report it for the first edition. Check it against your
# book.
#
# To make your own: adjutant show us-rifle > my-platoon.yaml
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
army: US rifle platoon
quality: regular
command_dice: 5
leaders:
  - Lieutenant
  - Platoon Sergeant
units:
  - {name: Bazooka, figures: 2, weapon: anti-tank, arms: none}
  - name: Squad
    count: 3
    leader: Sergeant
    teams:
      - {name: BAR, figures: 3, weapon: bar, arms: semi-auto-rifle}
      - {name: Rifles, figures: 8, arms: semi-auto-rifle}
supports:
  - {name: Medic, kind: item,
     note: "An orderly whom you can deploy, activate and lose. We lack the rule for what he heals."}
  - {name: Bazooka team, figures: 2, weapon: anti-tank, arms: none,
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Sniper, figures: 1, arms: sniper-rifle,
     note: "One die at any range. We lack the rest of a sniper's rules."}
  - {name: Browning, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: 60mm mortar, kind: support, figures: 5, weapon: medium-mortar,
     note: "Fires at infantry, and makes their cover one level worse."}
  - {name: 57mm gun, kind: support, figures: 5, arms: none, leader: Sergeant,
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: Greyhound, kind: vehicle, speed: wheeled, weapon: vehicle-mg, leader: Commander,
     note: "An armoured car with a gun and a machine gun. On wheels, it cannot cross rough ground."}
  - {name: Sherman, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Adjutant, kind: item,
     note: "He stays off the table, and spares units their roll to deploy once the senior leaders are on it."}
  - {name: Mortar observer, figures: 2, arms: none, observer: true,
     note: "Calls down a bombardment, which Pins and shells all who are under it."}
  - {name: Entrenchment, kind: item, cover: hard,
     note: "Hard cover for the troops who enter it."}
  - {name: Minefield, kind: item,
     note: 'A 6" square that engineers in contact can clear. We lack the rule for troops who enter it.'}
  - {name: Wire, kind: item,
     note: 'A length 6" by 2", which only a fully tracked vehicle can cross.'}
  - {name: Roadblock, kind: item,
     note: "No vehicle can pass it. Infantry cross it as a minor obstacle."}
  - {name: Half-track, kind: vehicle, hull: carrier, speed: standard, weapon: vehicle-mg, leader: Corporal,
     note: "Lightly armoured. It has a machine gun, and takes passengers."}
  - {name: Satchel charge, kind: item, by_hand: true, ap: 6,
     note: "Placed on a vehicle by hand, for 6 dice (1st ed.). We lack its rule for buildings."}
  - {name: Jeep, kind: vehicle, hull: soft, speed: wheeled,
     cost: {first_edition: 1},
     note: "Unarmed and unarmoured. It takes passengers."}
  - {name: M20 scout car, kind: vehicle, hull: carrier, speed: wheeled, weapon: top-mounted-mg, leader: Commander,
     note: "Open-topped, with a machine gun that makes infantry's cover one level worse."}
  - {name: Pre-game barrage, kind: item,
     note: "Add it as play begins. Until the first Turn ends, each enemy unit must roll to deploy."}
