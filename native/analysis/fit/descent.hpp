#pragma once

#include "optimiser.hpp"

namespace coyote::fit {

/// Moves the knobs that have a slope to the nearest least cost, and returns that. It leaves the alignment alone.
double descend(const Evidence& evidence, std::span<const Knob> knobs, double scale, Parameters& parameters,
               int mostSteps);

[[nodiscard]] double valueOf(const Parameters& parameters, const char* key);
/// To the nearest value that the parameter can have.
void set(Parameters& parameters, const Setting& setting);

}  // namespace coyote::fit
