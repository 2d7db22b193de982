#include "descent.hpp"

#include <algorithm>
#include <cmath>

namespace coyote::fit {
namespace {

using Matrix = std::vector<std::vector<double>>;

double weightOf(double miss, double scale) {
  const double kept = 1 - costOf(miss, scale);
  return kept * kept;
}

/// Takes the weighted mean of each window away from it.
void takeMeans(std::vector<double>& values, const std::vector<double>& weights, std::span<const std::size_t> ends) {
  std::size_t begin = 0;
  for (const std::size_t end : ends) {
    double sum = 0;
    double total = 1e-30;
    for (std::size_t at = begin; at < end; ++at) {
      sum += weights[at] * values[at];
      total += weights[at];
    }
    for (std::size_t at = begin; at < end; ++at) values[at] -= sum / total;
    begin = end;
  }
}

std::vector<double> weightsOf(const Misses& misses, double scale) {
  std::vector<double> weights(misses.values.size());
  std::transform(misses.values.begin(), misses.values.end(), weights.begin(),
                 [&](double miss) { return weightOf(miss, scale); });
  return weights;
}

/// Each row ends with its right side. Damping keeps the matrix positive, so it needs no pivoting.
std::vector<double> solved(Matrix rows, double damping) {
  const std::size_t size = rows.size();
  for (std::size_t row = 0; row < size; ++row) rows[row][row] = rows[row][row] * (1 + damping) + 1e-18;
  for (std::size_t pivot = 0; pivot < size; ++pivot) {
    for (std::size_t row = 0; row < size; ++row) {
      const double factor = row == pivot ? 0 : rows[row][pivot] / rows[pivot][pivot];
      for (std::size_t column = pivot; column <= size; ++column) rows[row][column] -= factor * rows[pivot][column];
    }
  }
  std::vector<double> solution(size);
  for (std::size_t row = 0; row < size; ++row) solution[row] = rows[row][size] / rows[row][row];
  return solution;
}

struct Trial {
  Trial(const Evidence& evidence, const Parameters& tried, double scale) : parameters(tried) {
    evidence.compare(parameters, misses);
    raw = misses.values;
    misses.centre(scale);
    for (const double miss : misses.values) cost += costOf(miss, scale);
  }

  Parameters parameters;
  Misses misses;
  std::vector<double> raw;
  double cost = 0;
};

/// What counts as a large change of a knob.
double sizeOf(const Knob& knob, double value) { return std::max(std::abs(value), (knob.most - knob.least) / 500); }

Matrix normalEquations(const Evidence& evidence, std::span<const Knob> knobs, const Trial& trial, double scale) {
  const std::vector<double> weights = weightsOf(trial.misses, scale);
  Matrix columns;
  for (const Knob& knob : knobs) {
    const double value = valueOf(trial.parameters, knob.key);
    // It is small, so that it seldom moves the tick on which a rule begins.
    const double nudge = 1e-6 * sizeOf(knob, value);
    const double change = value + nudge > knob.most ? -nudge : nudge;
    Parameters moved = trial.parameters;
    set(moved, {knob.key, value + change});
    Misses misses;
    evidence.compare(moved, misses);
    for (std::size_t at = 0; at < weights.size(); ++at)
      misses.values[at] = (trial.raw[at] - misses.values[at]) / change;
    takeMeans(misses.values, weights, misses.ends);
    columns.push_back(std::move(misses.values));
  }
  columns.push_back(trial.misses.values);
  Matrix rows(knobs.size(), std::vector<double>(columns.size()));
  for (std::size_t row = 0; row < rows.size(); ++row) {
    for (std::size_t column = row; column < columns.size(); ++column) {
      double sum = 0;
      for (std::size_t at = 0; at < weights.size(); ++at) sum += weights[at] * columns[row][at] * columns[column][at];
      rows[row][column] = sum;
      if (column < rows.size()) rows[column][row] = sum;
    }
  }
  return rows;
}

}  // namespace

void Misses::centre(double scale) {
  std::vector<double> sorted = values;
  std::size_t begin = 0;
  for (const std::size_t end : ends) {
    // What goes wrong does so late in a window, so the start says most about where it is.
    const std::span<double> start = std::span(sorted).subspan(begin, std::min<std::size_t>(end - begin, 9));
    const auto middle = start.begin() + static_cast<std::ptrdiff_t>(start.size() / 2);
    std::nth_element(start.begin(), middle, start.end());
    for (std::size_t at = begin; at < end; ++at) values[at] -= *middle;
    begin = end;
  }
  for (int round = 0; round < 2; ++round) takeMeans(values, weightsOf(*this, scale), ends);
}

double valueOf(const Parameters& parameters, const char* key) { return findField(key)->get(parameters); }

void set(Parameters& parameters, const Setting& setting) {
  const ParameterField& field = *findField(setting.key);
  field.set(parameters, std::clamp(setting.value, field.min, field.max));
}

double descend(const Evidence& evidence, std::span<const Knob> knobs, double scale, Parameters& parameters,
               int mostSteps) {
  std::vector<Knob> sloped;
  std::copy_if(knobs.begin(), knobs.end(), std::back_inserter(sloped), [](const Knob& knob) { return knob.step == 0; });
  Trial best(evidence, parameters, scale);
  for (int step = 0; step < mostSteps; ++step) {
    const Matrix equations = normalEquations(evidence, sloped, best, scale);
    const double before = best.cost;
    for (const double damping : {1e-5, 0.01, 1.0}) {
      const std::vector<double> changes = solved(equations, damping);
      Parameters moved = best.parameters;
      for (std::size_t index = 0; index < sloped.size(); ++index) {
        const Knob& knob = sloped[index];
        const double value = valueOf(moved, knob.key);
        const double size = sizeOf(knob, value);
        const double change = std::isfinite(changes[index]) ? std::clamp(changes[index], -0.7 * size, 2 * size) : 0;
        set(moved, {knob.key, std::clamp(value + change, knob.least, knob.most)});
      }
      Trial trial(evidence, moved, scale);
      if (trial.cost >= best.cost) continue;
      best = std::move(trial);
      break;
    }
    if (before - best.cost < 0.006 * before + 0.02) break;
  }
  parameters = best.parameters;
  return best.cost;
}

}  // namespace coyote::fit
