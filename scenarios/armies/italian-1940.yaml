# An Italian platoon of 1940, from a historical table and one player's report of the first edition.
# They give two sections of 21 men, each with two machine guns and ten riflemen. We have guessed
# that the other eleven are two junior leaders and teams of five and four, and that there is one
# senior leader. We have no source for the supports, which are our choice from what the army had.
# Their costs and ratings are asked for once, as is the Force Rating. Check it against your book.
#
# To make your own: adjutant show italian-1940 > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: Italian platoon of 1940
quality: regular
command_dice: 5
leaders:
  - Lieutenant
units:
  - name: Section
    count: 2
    leader: Sergeant
    teams:
      - {name: Breda A, figures: 5, weapon: magazine-lmg}
      - {name: Breda B, figures: 4, weapon: magazine-lmg}
      - {name: Rifles, figures: 10, leader: Corporal}
supports:
  - {name: 45mm mortar, figures: 3, weapon: light-mortar,
     note: "Fires at infantry, and makes their cover one level worse."}
  - {name: Anti-tank rifle, figures: 2, weapon: anti-tank, arms: none,
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Breda 37, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: 20mm Breda, kind: support, figures: 5, weapon: 20mm-cannon, leader: Sergeant,
     note: "A cannon, which makes infantry's cover one level worse."}
  - {name: 47mm gun, kind: support, figures: 5, arms: none, leader: Sergeant,
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: L3 tankette, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     note: "A light tank that has only machine guns."}
  - {name: M13/40, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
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
