# A town that has been fought over: streets, gardens, walls and ruins.
# Agree what each feature counts as before you play.
#
# To make your own: adjutant show town > my-table.yaml
#
#   ground         open (if not given), broken, rough or heavy: how much it slows movement
#   soft           vehicles may bog down; only on broken or rough ground
#   obstacle       minor (waist high), medium (head high) or major (higher)
#   see_through    an obstacle that hides nothing
#   stream         ankle, knee, waist, chest or deep; a minor obstacle unless it says otherwise
#   cover          none (if not given), light, hard or bunker
#   only_if_still  no cover for a team that has moved
#   sight          clear (if not given), light or dense: how far one sees into it
#   building       hard cover unless it says otherwise
#   flammable      it can catch fire in a Random Event
terrain:
  - {name: Street}
  - {name: Square}
  - {name: Garden, ground: broken, cover: light}
  - {name: Park, cover: light, sight: light}
  - {name: Cemetery, ground: broken, cover: hard, sight: light}
  - {name: Craters, ground: broken, cover: light}
  - {name: Rubble, ground: rough, cover: hard}
  - {name: Flooded cellars, ground: heavy}
  - {name: Low wall, obstacle: minor, cover: hard}
  - {name: Railings, obstacle: medium, see_through: true}
  - {name: Barricade, obstacle: medium, cover: hard, flammable: true}
  - {name: High wall, obstacle: major, cover: hard}
  - {name: Canal, stream: deep, obstacle: major}
  - {name: House, building: true, flammable: true}
  - {name: Shop, building: true, flammable: true}
  - {name: Shed, building: true, cover: light, flammable: true}
  - {name: Factory, building: true}
  - {name: Town hall, building: true}
  - {name: Strongpoint, building: true, cover: bunker}
