# A Chain of Command scenario. To make your own: adjutant show crossroads > my-game.yaml
#
#   briefing         shown when the game starts
#   rules            chain-of-command, or a file of house rules
#   objectives       what there is to hold; the defender has each at the start
#   victory          how it is won, besides by Force Morale
#   terrain, army    a built-in name, a file beside this one, or the thing itself written in place
#   attacker         one side only; it goes first when Force Morale is level
#   force_morale     leave it out to roll for it
#   points           Chain of Command points at the start (0 if not given)
#   jump_off_points  3 if not given
#   supports         from the army's list; add others in play to keep them secret
#   first            the side with the first Phase, if not the one with more Force Morale
scenario: The Crossroads
briefing: |
  Normandy, July 1944. Two lanes meet beside a stone farm, and tomorrow's advance needs both. Put the farm and its barn at mid-table, an orchard behind them, and hedged fields all round.
  The British come on from the west. They win if they hold the farmhouse at the end of a Turn with no German team within 12" of the crossing.
  The Germans win if the British withdraw. Either side also wins by taking the other's Force Morale to 0.
rules: chain-of-command
terrain: normandy
objectives: [Farmhouse]
victory:
  - {holds: Farmhouse, side: attacker}
sides:
  - name: British
    attacker: true
    army: british-rifle
    force_morale: 9
  - name: German
    army: german-infantry
    force_morale: 9
    supports: [Panzerschreck]
