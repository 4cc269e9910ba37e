# A Soviet platoon of 1939, as one player reports it for the first edition. We have guessed that
# both of its own leaders are senior, and that a section's riflemen are one team. We have no source
# for the supports, which are our choice from what the army had. Their costs and ratings are asked
# for once, as is the Force Rating. Check it against your book.
#
# To make your own: adjutant show soviet-1939 > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: Soviet platoon of 1939
quality: regular
command_dice: 5
leaders:
  - Lieutenant
  - Platoon Sergeant
units:
  - name: Section
    count: 4
    leader: Sergeant
    teams:
      - {name: LMG, figures: 2, weapon: magazine-lmg}
      - {name: Rifles, figures: 12}
supports:
  - {name: Maxim, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: 50mm mortar, figures: 3, weapon: light-mortar,
     note: "Fires at infantry, and makes their cover one level worse."}
  - {name: 45mm gun, kind: support, figures: 5, arms: none, leader: Sergeant,
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: BA-10, kind: vehicle, speed: wheeled, weapon: vehicle-mg, leader: Commander,
     note: "An armoured car with a gun and a machine gun. On wheels, it cannot cross rough ground."}
  - {name: T-26, kind: vehicle, speed: slow, weapon: vehicle-mg, leader: Commander,
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: BT-7, kind: vehicle, speed: fast, weapon: vehicle-mg, leader: Commander,
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Medic, kind: item,
     note: "An orderly whom you can deploy, activate and lose. We lack the rule for what he heals."}
  - {name: Adjutant, kind: item,
     note: "He stays off the table, and spares units their roll to deploy once the senior leaders are on it."}
  - {name: Sniper, figures: 1, arms: sniper-rifle,
     note: "One die at any range. We lack the rest of a sniper's rules."}
  - {name: Mortar observer, figures: 2, arms: none, observer: true,
     note: "Calls down a bombardment, which Pins and shells all who are under it."}
  - {name: Pre-game barrage, kind: item,
     note: "Add it as play begins. Until the first Turn ends, each enemy unit must roll to deploy."}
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
  - {name: Petrol bomb, kind: item, by_hand: true, ap: 3, doubles_shock: true,
     note: "Thrown at a vehicle, for 3 dice. Any Shock that it causes is doubled (1st ed.)."}
