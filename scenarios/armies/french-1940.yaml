# A French platoon of 1940, from one published list for the first edition. The supports and their
# costs are from the same list, but we have inferred the costs of 1, 4 and 5 from the order in which
# it names them. The supports' crews and speeds are our estimates. Their ratings are asked for once,
# as is the Force Rating. Check it against your book.
#
# To make your own: adjutant show french-1940 > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: French platoon of 1940
quality: regular
command_dice: 5
leaders:
  - Lieutenant
  - {name: Platoon Sergeant, rank: junior}
units:
  - {name: Grenadier, figures: 1, weapon: rifle-grenade, leader: Corporal}
  - name: Section
    count: 3
    leader: Sergeant
    teams:
      # The gun has three men and three riflemen. One of the other five is a grenadier.
      - {name: LMG, figures: 6, weapon: magazine-lmg}
      - {name: Rifles, figures: 5, weapon: rifle-grenade}
supports:
  - {name: Medic, kind: item,
     cost: {first_edition: 1},
     note: "An orderly whom you can deploy, activate and lose. We lack the rule for what he heals."}
  - {name: Adjutant, kind: item,
     cost: {first_edition: 1},
     note: "He stays off the table, and spares units their roll to deploy once the senior leaders are on it."}
  - {name: Satchel charge, kind: item, by_hand: true, ap: 6,
     cost: {first_edition: 1},
     note: "Placed on a vehicle by hand, for 6 dice (1st ed.). We lack its rule for buildings."}
  - {name: Petrol bombs, kind: item, uses: 2, by_hand: true, ap: 3, doubles_shock: true,
     cost: {first_edition: 1},
     note: "Thrown at a vehicle, for 3 dice. Any Shock that it causes is doubled (1st ed.)."}
  - {name: Engineer team, figures: 3,
     cost: {first_edition: 1},
     note: "Three men who can clear a minefield."}
  - {name: Minefield, kind: item,
     cost: {first_edition: 1},
     note: 'A 6" square that engineers in contact can clear. We lack the rule for troops who enter it.'}
  - {name: Wire, kind: item,
     cost: {first_edition: 1},
     note: 'A length 6" by 2", which only a fully tracked vehicle can cross.'}
  - {name: Entrenchment, kind: item, cover: hard,
     cost: {first_edition: 1},
     note: "Hard cover for the troops who enter it."}
  - {name: Roadblock, kind: item,
     cost: {first_edition: 2},
     note: "No vehicle can pass it. Infantry cross it as a minor obstacle."}
  - {name: Boys rifle, figures: 2, weapon: anti-tank, arms: none,
     cost: {first_edition: 2},
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Lorraine carrier, kind: vehicle, hull: carrier, speed: standard,
     cost: {first_edition: 2},
     note: "Lightly armoured and unarmed. It takes passengers."}
  - {name: 25mm gun, kind: support, figures: 5, arms: none, leader: Sergeant,
     cost: {first_edition: 3},
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: Hotchkiss MG, kind: support, figures: 5, weapon: tripod-mg,
     cost: {first_edition: 3},
     note: "A machine gun that its whole crew serves."}
  - {name: Sniper, figures: 1, arms: sniper-rifle,
     cost: {first_edition: 3},
     note: "One die at any range. We lack the rest of a sniper's rules."}
  - {name: 60mm mortar, kind: support, figures: 5, weapon: medium-mortar,
     cost: {first_edition: 3},
     note: "Fires at infantry, and makes their cover one level worse."}
  - {name: Pre-game barrage, kind: item,
     cost: {first_edition: 3},
     note: "Add it as play begins. Until the first Turn ends, each enemy unit must roll to deploy."}
  - {name: Panhard 178, kind: vehicle, speed: wheeled, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 3},
     note: "An armoured car with a gun and a machine gun. On wheels, it cannot cross rough ground."}
  - {name: FT-17, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 3},
     note: "A light tank, with either a machine gun or a gun. For the gun, fire HE."}
  - {name: H35, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 4},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: R35, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 4},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: FCM 36, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 4},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Rifle section, leader: Sergeant,
     teams: [{name: LMG, figures: 6, weapon: magazine-lmg},
             {name: Rifles, figures: 5, weapon: rifle-grenade}],
     cost: {first_edition: 4},
     note: "A fourth section, like the platoon's own."}
  - {name: 47mm gun, kind: support, figures: 5, arms: none, leader: Sergeant,
     cost: {first_edition: 5},
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: Char D2, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 5},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Somua S35, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 6},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Char B1, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander,
     cost: {first_edition: 6},
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
