# The Eastern Front in winter: snow, forest and timber villages.
# Agree what each feature counts as before you play.
#
# To make your own: adjutant show eastern-front-winter > my-table.yaml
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
  - {name: Track}
  - {name: Frozen river}
  - {name: Snow, ground: broken}
  - {name: Drifts, ground: rough, soft: true}
  - {name: Deep snow, ground: heavy}
  - {name: Birches, ground: broken, cover: light, sight: light}
  - {name: Pine forest, ground: rough, cover: light, sight: dense}
  - {name: Gully, ground: broken, cover: light}
  - {name: Haystack, cover: light, flammable: true}
  - {name: Rail fence, obstacle: minor}
  - {name: Snow bank, obstacle: minor, cover: light}
  - {name: Plank fence, obstacle: medium, cover: light, flammable: true}
  - {name: Embankment, obstacle: major, cover: hard}
  - {name: Wire, obstacle: medium, see_through: true}
  - {name: Trench, cover: hard}
  - {name: Cottage, building: true, cover: light, flammable: true}
  - {name: Barn, building: true, cover: light, flammable: true}
  - {name: Brick mill, building: true}
  - {name: Log bunker, building: true, cover: bunker}
