# A Chain of Command scenario. To make your own: adjutant show tutorial > my-game.yaml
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
scenario: Tutorial
briefing: |
  A British patrol meets a German squad along a hedge. You need no figures or dice for this one: the lessons say what happens, and you record it.
rules: chain-of-command
objectives: [Farmhouse]
victory:
  - {countdown: Farmhouse}
terrain:
  - {name: Hedge, obstacle: medium, cover: light}
  - {name: Orchard, cover: light, sight: light}
  - {name: Farmhouse, building: true, flammable: true}
sides:
  - name: British
    attacker: true
    force_morale: 9
    jump_off_points: 2
    army:
      army: British patrol
      leaders: [Lieutenant]
      units:
        - name: Section
          leader: Corporal
          teams:
            - {name: Bren, figures: 3, weapon: magazine-lmg}
            - {name: Rifles, figures: 6}
        - {name: PIAT, figures: 2, arms: none}
  - name: German
    force_morale: 9
    jump_off_points: 2
    army:
      army: German outpost
      leaders: [Feldwebel]
      units:
        - name: Squad
          leader: Obergefreiter
          teams:
            - {name: MG42, figures: 4, weapon: belt-lmg}
            - {name: Rifles, figures: 5}
        - {name: StuG, kind: vehicle}
