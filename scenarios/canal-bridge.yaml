# A Chain of Command scenario. To make your own: adjutant show canal-bridge > my-game.yaml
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
scenario: The Canal Bridge
briefing: |
  Holland, September 1944. A British platoon has seized the one bridge in a small town, and is waiting to be relieved. Run the canal across the table a third of the way from the British edge, with houses on both banks and a square before the bridge.
  The Germans counter-attack through the streets. They win by ending a Turn with a team on the bridge, or by capturing two British Jump-Off Points.
  The British win by holding out for 24 Phases. Either side also wins by taking the other's Force Morale to 0.
rules: chain-of-command
terrain: town
objectives: [Bridge]
victory:
  - {holds: Bridge, side: attacker}
  - {jops: 2, side: attacker}
  - {phases: 24, side: defender}
sides:
  - name: British
    army: british-rifle
    points: 2
    supports: [Vickers]
  - name: German
    attacker: true
    army: german-infantry
    supports: [Leutnant, StuG III]
