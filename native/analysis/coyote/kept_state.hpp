#pragma once

#include <vector>

#include "coyote/state.hpp"

namespace coyote {

/// A state as a search keeps it, by the million. It has no room for absences that there are not, and no coins, which
/// change no movement.
class KeptState : public BareState {
 public:
  KeptState() = default;
  explicit KeptState(const State& state) : BareState(state), away_(state.away.all().begin(), state.away.all().end()) {}

  void restoreTo(State& state) const {
    static_cast<BareState&>(state) = static_cast<const BareState&>(*this);
    if (state.purse.count > 0) state.purse = {};
    while (state.away.count > 0) state.away.remove(state.away.count - 1);
    for (const Absence& absence : away_) state.away.list[state.away.count++] = absence;
  }

 private:
  std::vector<Absence> away_;
};

}  // namespace coyote
