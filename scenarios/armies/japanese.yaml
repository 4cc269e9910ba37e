# A Japanese platoon, for the first edition. Two blogs agree on its shape, and one gives the numbers
# of men. We have guessed that the lieutenant and the sergeant are both senior, and how each section
# divides into teams. We lack the grenade discharger's figures, so they are asked for once. We have
# no source for the supports, which are our choice from what the army had. Their costs and ratings
# are asked for once, as is the Force Rating. Check it against your book.
#
# To make your own: adjutant show japanese > my-platoon.yaml
# adjutant-files(5) explains the keys.
army: Japanese platoon
quality: regular
command_dice: 5
leaders:
  - Lieutenant
  - Sergeant
units:
  - name: Section
    count: 3
    leader: Corporal
    teams:
      - {name: LMG, figures: 4, weapon: magazine-lmg}
      - {name: Rifles, figures: 8}
  - name: Section 4
    leader: Corporal
    teams:
      - {name: Discharger, count: 3, figures: 4, weapon: grenade-discharger}
supports:
  - {name: Anti-tank rifle, figures: 2, weapon: anti-tank, arms: none,
     note: "Shoots at vehicles, and has no dice against infantry."}
  - {name: Type 92 MG, kind: support, figures: 5, weapon: tripod-mg,
     note: "A machine gun that its whole crew serves."}
  - {name: 37mm gun, kind: support, figures: 5, arms: none, leader: Sergeant,
     note: "An anti-tank gun, which fires HE at infantry."}
  - {name: Ha-Go, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
     note: "A tank, with a gun for vehicles and a machine gun for infantry."}
  - {name: Chi-Ha, kind: vehicle, speed: standard, weapon: vehicle-mg, leader: Commander,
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
