# A German infantry platoon of 1944, from players' published reports. Check it against your book.
# The costs of the rifle team, the Pak 40 and the Panzer IV are worked out from four published
# budgets, and we have guessed that the rifle team is the size of a squad's.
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
#   note          what a piece does, or the list's own special rules; `i` and the help show it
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
  - {name: Adjutant, kind: item,
     cost: {second_edition: 1},
     note: "He stays off the table, and spares units their roll to deploy once the senior leaders are on it."}
  - {name: Leutnant, kind: leader, rank: senior,
     cost: {second_edition: 2},
     note: "A second senior leader, who may join any team."}
  - {name: Mortar observer, figures: 2, arms: none, observer: true,
     cost: {second_edition: 4},
     note: "Calls down a bombardment, which Pins and shells all who are under it."}
  - {name: Panzerschreck, figures: 2, weapon: anti-tank, arms: none,
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Tripod MG42, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: Pak 40, kind: support, figures: 5, arms: none, leader: Unteroffizier,
     cost: {first_edition: 4},
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: Panzer IV, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 7},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: StuG III, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     note: "An assault gun with a machine gun. We lack the rule for a gun that has no turret."}
  - {name: Minefield, kind: item,
     note: 'A 6" square that engineers in contact can clear. We lack the rule for troops who enter it.'}
  - {name: Medic, kind: item,
     cost: {first_edition: 1},
     note: "An orderly whom you can deploy, activate and lose. We lack the rule for what he heals."}
  - {name: Entrenchment, kind: item, cover: hard,
     note: "Hard cover for the troops who enter it."}
  - {name: Wire, kind: item,
     note: 'A length 6" by 2", which only a fully tracked vehicle can cross.'}
  - {name: Roadblock, kind: item,
     note: "No vehicle can pass it. Infantry cross it as a minor obstacle."}
  - {name: Half-track, kind: vehicle, hull: carrier, speed: standard, weapon: vehicle-mg, leader: Gefreiter,
     note: "Lightly armoured. It has a machine gun, and takes passengers."}
  - {name: Satchel charge, kind: item, by_hand: true, ap: 6,
     note: "Placed on a vehicle by hand, for 6 dice (1st ed.). We lack its rule for buildings."}
  - {name: Grenade cluster, kind: item, by_hand: true, ap: 6,
     note: "Thrown at a vehicle, for 6 dice (1st ed.)."}
  - {name: Rifle team, kind: team, figures: 5, leader: Obergefreiter,
     cost: {first_edition: 3},
     note: "Riflemen with a junior leader of their own."}
  - {name: SdKfz 222, kind: vehicle, speed: wheeled, weapon: 20mm-cannon, leader: Commander,
     note: "An armoured car with a 20mm cannon, which makes infantry's cover one level worse."}
  - {name: Pre-game barrage, kind: item,
     note: "Add it as play begins. Until the first Turn ends, each enemy unit must roll to deploy."}
