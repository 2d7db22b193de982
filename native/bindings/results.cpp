#include "coyote/results.hpp"

#include <emscripten/bind.h>

#include "handle.hpp"

namespace coyote::bindings {
namespace {

using emscripten::val;

constexpr std::array<std::pair<const char*, double Results::*>, 5> fields{{{"height", &Results::height},
                                                                           {"timeToApex", &Results::timeToApex},
                                                                           {"minHeight", &Results::minHeight},
                                                                           {"timeToTopSpeed", &Results::timeToTopSpeed},
                                                                           {"timeToStop", &Results::timeToStop}}};

val resultsOf(const std::string& values) {
  const Results results = measureResults(parametersFrom(values));
  val row = val::object();
  for (const auto& [name, field] : fields) row.set(name, results.*field);
  return row;
}

/// Every parameter's value. `key` is a result's.
Numbers withResult(const std::string& values, const std::string& key, double value) {
  const Parameters base = parametersFrom(values);
  Results wanted = measureResults(base);
  for (const auto& [name, field] : fields) {
    if (key == name) wanted.*field = value;
  }
  return numbersOf(withResults(base, wanted, base.moveClamp));
}

}  // namespace

EMSCRIPTEN_BINDINGS(results) {
  emscripten::function("resultsOf", resultsOf);
  emscripten::function("withResult", withResult);
}

}  // namespace coyote::bindings
