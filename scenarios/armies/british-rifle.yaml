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
#   note          what a piece does, or the list's own special rules; `i` and the help show it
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
  - {name: Medic, kind: item,
     cost: {second_edition: 1},
     note: "An orderly whom you can deploy, activate and lose. We lack the rule for what he heals."}
  - {name: PIAT team, figures: 2, weapon: anti-tank, arms: none,
     cost: {second_edition: 2},
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Sniper, figures: 1, arms: sniper-rifle,
     cost: {second_edition: 3},
     note: "One die at any range. We lack the rest of a sniper's rules."}
  - {name: Sherman, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     cost: {second_edition: 6},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Firefly, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     cost: {second_edition: 7},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Vickers, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: 6-pounder, kind: support, figures: 5, arms: none, ap: 9, he: 4, leader: Corporal,
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: Carrier, kind: vehicle, hull: carrier, speed: fast, weapon: vehicle-mg, leader: Corporal,
     note: "Lightly armoured. It has a machine gun, and takes passengers."}
  - {name: Churchill, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander,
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
  - {name: Satchel charge, kind: item, by_hand: true, ap: 6,
     note: "Placed on a vehicle by hand, for 6 dice (1st ed.). We lack its rule for buildings."}
  - {name: Gammon bomb, kind: item, by_hand: true, ap: 4, ap_open: 8,
     note: "Thrown at a vehicle, for 4 dice, or 8 if the vehicle is open (1st ed.)."}
  - {name: Sticky bomb, kind: item, by_hand: true, ap: 2, backfires: true,
     note: "Stuck on a vehicle by hand, for 2 dice. A 1 kills its user (1st ed.)."}
  - {name: Replenishment point, kind: item,
     cost: {second_edition: 1},
     note: "We lack its rule, so see your book."}
  - {name: Pre-game barrage, kind: item,
     note: "Add it as play begins. Until the first Turn ends, each enemy unit must roll to deploy."}
