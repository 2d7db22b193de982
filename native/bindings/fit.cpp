#include "fit/fit.hpp"

#include <emscripten/bind.h>

#include "handle.hpp"

namespace coyote::bindings {
namespace {

using emscripten::val;

/// `rows` are packed as `fit::Row`.
val fitTuning(const std::string& rows, int tickRate, double quantum, const val& onProgress) {
  static fit::Fit found;
  found = fit::fitTuning({arrayFrom<fit::Row>(rows), tickRate, quantum}, [&](double share) { onProgress(share); });
  val seen = val::object();
  for (const auto& [name, count] : {std::pair("jumps", found.jumps.all),
                                    {"held", found.jumps.held},
                                    {"cutShort", found.jumps.cutShort},
                                    {"tapped", found.jumps.tapped},
                                    {"atTopSpeed", found.running.atTopSpeed},
                                    {"speedingUp", found.running.speedingUp},
                                    {"braking", found.running.braking},
                                    {"steeringAloft", found.running.steeringAloft}})
    seen.set(name, count);
  val result = val::object();
  result.set("seen", seen);
  result.set("values", numbersOf(found.parameters).call<val>("slice"));
  const std::span path(reinterpret_cast<const double*>(found.path.data()), 2 * found.path.size());
  result.set("path", viewOf(path).call<val>("slice"));
  return result;
}

int countArcs(const std::string& rows, int tickRate, double quantum) {
  return fit::countArcs({arrayFrom<fit::Row>(rows), tickRate, quantum});
}

}  // namespace

EMSCRIPTEN_BINDINGS(fit) {
  emscripten::function("fitTuning", fitTuning);
  emscripten::function("countArcs", countArcs);
}

}  // namespace coyote::bindings
