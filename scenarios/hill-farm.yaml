# Two platoons against one, for three players. To make your own: adjutant show hill-farm > club.yaml
#
#   platoons         2 to 4, in place of a side's army; each takes a side's keys, but not attacker
#   support_points   a budget for supports, which set-up shows against what you pick
scenario: Hill Farm
briefing: |
  Normandy, August 1944. A farm on the ridge overlooks the road that the division needs by nightfall. Put the farm, its barn and an orchard in the German half of a table eight feet wide, with hedged fields below them.
  Two British platoons attack, one on each side of the lane, and each has its own player, Command Dice and Force Morale. They win if they hold the farmhouse at the end of a Turn.
  The Germans win if both platoons withdraw.
rules: chain-of-command
terrain: normandy
objectives: [Farmhouse]
victory:
  - {holds: Farmhouse, side: attacker}
sides:
  - name: British
    attacker: true
    platoons:
      - name: A Platoon
        army: british-rifle
        force_morale: 9
        jump_off_points: 2
        support_points: 3
      - name: B Platoon
        army: british-rifle
        force_morale: 8
        jump_off_points: 2
        support_points: 3
  - name: German
    army: german-infantry
    force_morale: 9
    supports: [Tripod MG42, Panzerschreck]
