# A Chain of Command scenario. To make your own: adjutant show sunken-lane > my-game.yaml
#
#   briefing         shown when the game starts
#   rules            chain-of-command, or a file of house rules
#   victory          how it is won, besides by Force Morale
#   terrain, army    a built-in name, a file beside this one, or the thing itself written in place
#   attacker         one side only; it goes first when Force Morale is level
#   force_morale     leave it out to roll for it
#   points           Chain of Command points at the start (0 if not given)
#   jump_off_points  3 if not given
#   supports         from the army's list; add others in play to keep them secret
#   first            the side with the first Phase, if not the one with more Force Morale
scenario: The Sunken Lane
briefing: |
  Normandy, June 1944. A lane runs the length of the table between walls of bocage, with three small fields on each side and a brook across the far end.
  The Americans must open it for the battalion's trucks. They win by getting a squad that is not Pinned or Broken over the brook, where it leaves the table.
  The Germans have had a night to prepare, and start with three points. They win by wrecking the tank and still holding the brook at the next Turn End. Either side also wins by taking the other's Force Morale to 0.
rules: chain-of-command
terrain: normandy
victory:
  - {exits: 1, side: attacker}
  - {ask: "Is the tank wrecked and the brook held?", side: defender}
sides:
  - name: American
    attacker: true
    army: us-rifle
    supports: [Sherman]
  - name: German
    army: german-infantry
    points: 3
    jump_off_points: 4
    supports: [Tripod MG42]
