#include "body/stance.hpp"

#include "body/rays.hpp"

namespace coyote {

Stance stanceOf(const Rules& rules) {
  switch (rules.mover) {
    case Mover::stepped:
      return {.staysClear = false,
              .restingHeight = rules.extentsY,
              .hover = toFixed(rules.detectionRayLength) + 2 * raySlack,
              .foothold = rules.extentsX - rules.wallInset};
    case Mover::swept: break;
  }
  return {.staysClear = true, .restingHeight = toTiles(rules.halfHeight), .hover = 0, .foothold = rules.extentsX};
}

}  // namespace coyote
