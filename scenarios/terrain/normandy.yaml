# Normandy in summer: small fields, thick hedges and stone farms.
# Agree what each feature counts as before you play.
#
# To make your own: adjutant show normandy > my-table.yaml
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
  - {name: Lane}
  - {name: Pasture}
  - {name: Wheat, cover: light, only_if_still: true, flammable: true}
  - {name: Plough, ground: broken, soft: true}
  - {name: Orchard, cover: light, sight: light}
  - {name: Wood, ground: broken, cover: light, sight: dense}
  - {name: Marsh, ground: rough, soft: true}
  - {name: Rubble, ground: rough, cover: hard}
  - {name: Swamp, ground: heavy}
  - {name: Fence, obstacle: minor}
  - {name: Stone wall, obstacle: minor, cover: hard}
  - {name: Hedge, obstacle: medium, cover: light}
  - {name: Bocage, obstacle: major, cover: light}
  - {name: Wire, obstacle: medium, see_through: true}
  - {name: Brook, stream: knee}
  - {name: River, stream: deep, obstacle: major}
  - {name: Trench, cover: hard}
  - {name: Farmhouse, building: true, flammable: true}
  - {name: Barn, building: true, cover: light, flammable: true}
  - {name: Church, building: true}
  - {name: Pillbox, building: true, cover: bunker}
