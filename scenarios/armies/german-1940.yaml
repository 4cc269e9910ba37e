# A German platoon of 1940, from a historical table, which gives the mortar, four squads with a
# machine gun each, and about 49 men. The single senior leader and the sizes of the teams are our
# guesses, and make 48. We have no source for the supports, which are our choice from what the army
# had. Their costs and ratings are asked for once, as is the Force Rating. Check it against your
# book.
#
# To make your own: adjutant show german-1940 > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: German platoon of 1940
quality: regular
command_dice: 5
leaders:
  - Leutnant
units:
  - {name: 50mm mortar, figures: 3, weapon: light-mortar}
  - name: Squad
    count: 4
    leader: Obergefreiter
    teams:
      - {name: MG34, figures: 4, weapon: belt-lmg}
      - {name: Rifles, figures: 6}
supports:
  - {name: Anti-tank rifle, figures: 2, weapon: anti-tank, arms: none,
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Tripod MG34, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: Pak 36, kind: support, figures: 5, arms: none, leader: Unteroffizier,
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: SdKfz 222, kind: vehicle, speed: wheeled, weapon: 20mm-cannon, leader: Commander,
     note: "An armoured car with a 20mm cannon, which makes infantry's cover one level worse."}
  - {name: Panzer I, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     note: "A light tank that has only machine guns."}
  - {name: Panzer II, kind: vehicle, speed: standard, weapon: 20mm-cannon, leader: Commander,
     note: "A light tank with a 20mm cannon, which makes infantry's cover one level worse."}
  - {name: Panzer III E, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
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
