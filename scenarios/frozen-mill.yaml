# A Chain of Command scenario. To make your own: adjutant show frozen-mill > my-game.yaml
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
scenario: The Frozen Mill
briefing: |
  Ukraine, January 1944. A brick mill stands by a frozen river, with a few cottages round it. It has the only sound roof for miles, and night is coming. Put pine forest along the eastern edge, and open snow between it and the village.
  The Soviets come out of the trees, and have the first Phase. They win if they hold the mill at the end of a Turn.
  The Germans win if it is still theirs when the third Turn ends. Either side also wins by taking the other's Force Morale to 0.
rules: chain-of-command
terrain: eastern-front-winter
objectives: [Mill]
victory:
  - {holds: Mill, side: attacker}
  - {holds: Mill, side: defender, turn: 3}
sides:
  - name: Soviet
    attacker: true
    army: soviet-rifle
    force_morale: 10
    supports: [Maxim, T-34]
  - name: German
    army: german-infantry
    force_morale: 8
    supports: [Pak 40]
first: Soviet
