// Every figure here comes from running the controller.
#include "coyote/moves.hpp"

#include <cmath>
#include <limits>

#include "body/stance.hpp"
#include "motor/run.hpp"

namespace coyote {
namespace {

constexpr double never = std::numeric_limits<double>::infinity();
constexpr int patienceSeconds = 30;

/// Level ground `depth` tiles thick, with a gap that starts at `edge`.
Setup groundWithGap(const Rules& rules, int width, int depth, int edge, int gap) {
  Setup setup{Level(width, depth + 1), rules, {}};
  for (int column = 0; column < width; ++column) {
    for (int row = 0; row < depth && (column < edge || column >= edge + gap); ++row)
      setup.level.set({column, row}, Tile::solid);
  }
  setup.home = {{edge - 0.5, depth + stanceOf(setup.rules).restingHeight}};
  return setup;
}

Setup flatGround(const Rules& rules) { return groundWithGap(rules, 48, 1, 24, 0); }

/// Flat ground without end: the character is put back by whole tiles as it goes.
class Treadmill {
 public:
  explicit Treadmill(const Setup& flat) : setup(flat) {
    respawn(setup, state);
    step({});
  }

  void step(const FrameInput& input) {
    const double from = state.x;
    coyote::step(setup, state, pack(input));
    travelled += state.x - from;
    state.x -= std::floor(state.x - setup.home.x);
  }

  /// Runs until the speed stops rising, and returns how long that took.
  double runUp(bool runs = false) {
    for (int tick = 0; tick < patienceSeconds * setup.rules.tickRate; ++tick) {
      const double before = state.vx;
      const bool wasSlow = state.run.slowTicksLeft > 0;
      step({.x = 1, .run = runs});
      if (state.vx <= before && !wasSlow && state.run.slowTicksLeft == 0) return tick * setup.rules.dt;
    }
    return never;
  }

  const Setup& setup;
  State state;
  double travelled = 0;
};

FrameInput scriptedInput(Move move, int tick, const Rules& rules, const State& state, int direction) {
  const bool peaked = tick > 0 && state.vy <= 0 && state.arc.windUp == WindUp::none;
  const bool jumps = tick == 0 || (move == Move::multi && peaked && state.airJumpsUsed < rules.airJumps);
  return {
      .x = move == Move::full ? 0.0 : direction,
      .jumpDown = jumps,
      .jumpUp = (move == Move::tapped && tick == 1) || (move != Move::glide && state.glide.active && !jumps),
      .dashDown = move == Move::dash && peaked && state.dashesUsed == 0,
      .run = move == Move::sprint,
  };
}

/// The article's rays can still see the ground on the ticks after take-off.
bool hasLanded(int tick, const State& state) {
  return tick > 0 && state.grounded && state.vy <= 0 && state.arc.windUp == WindUp::none;
}

Flight fly(Treadmill ground, Move move) {
  const Rules& rules = ground.setup.rules;
  const double floor = ground.state.y;
  ground.travelled = 0;
  Flight flight;
  for (int tick = 0; tick < patienceSeconds * rules.tickRate; ++tick) {
    flight.distance = ground.travelled;
    ground.step(scriptedInput(move, tick, rules, ground.state, 1));
    if (ground.state.y - floor > flight.height) {
      flight.height = ground.state.y - floor;
      flight.timeToApex = static_cast<double>(tick + 1) / rules.tickRate;
    }
    if (!hasLanded(tick, ground.state)) continue;
    flight.airTime = static_cast<double>(tick) / rules.tickRate;
    return flight;
  }
  if (ground.state.vy > 0) return {never, never, never, never};
  return {flight.height, flight.timeToApex, never, never};
}

bool jumpClears(const Setup& setup, State state, double farSide) {
  const double floor = setup.home.y;
  for (int tick = 0; tick < patienceSeconds * setup.rules.tickRate && state.deaths == 0; ++tick) {
    step(setup, state, pack(scriptedInput(Move::running, tick, setup.rules, state, 1)));
    if (hasLanded(tick, state)) return state.x + setup.rules.extentsX > farSide && state.y > floor - 0.01;
  }
  return false;
}

/// Tries run-ups that meet the edge at eight points of a tick, and presses from the edge to the end of coyote time.
bool clearsGap(const Parameters& parameters, const State& running, int gap) {
  constexpr int edge = 24;
  const Setup setup = groundWithGap(Rules(parameters), 2 * edge + gap, 8, edge, gap);
  const double stride = running.vx * setup.rules.dt;
  const int window = setup.rules.coyoteTicks + 3;
  for (int phase = 0; phase < 8; ++phase) {
    State state = running;
    state.x = edge + stanceOf(setup.rules).foothold - stride * (1 + (phase + 0.01) / 8);
    state.y = setup.home.y;
    for (int tick = 0; tick < window && state.deaths == 0; ++tick) {
      const bool worthTrying = tick < 3 || tick >= window - 3 || tick % (window / 8 + 1) == 0;
      if (worthTrying && jumpClears(setup, state, edge + gap)) return true;
      step(setup, state, pack({.x = 1}));
    }
  }
  return false;
}

double widestGap(Parameters parameters, const State& running, double distance) {
  constexpr int widest = Level::maxSide - 64;
  if (distance > widest) return never;
  if (running.vx <= 0) return 0;
  parameters.airJumps = 0;
  parameters.wallJump = false;
  int cleared = 0;
  int failed =
      static_cast<int>(std::min<double>(1.5 * distance + running.vx * parameters.coyoteTimeThreshold + 8, widest));
  while (failed - cleared > 1) {
    const int gap = (cleared + failed) / 2;
    (clearsGap(parameters, running, gap) ? cleared : failed) = gap;
  }
  return cleared;
}

/// The distance and the time.
std::pair<double, double> stop(Treadmill ground) {
  const int rate = ground.setup.rules.tickRate;
  ground.travelled = 0;
  int ticks = 0;
  for (; ticks < patienceSeconds * rate && ground.state.vx > 0; ++ticks) ground.step({});
  if (ground.state.vx > 0) return {never, never};
  return {ground.travelled, static_cast<double>(ticks) / rate};
}

}  // namespace

Flight measureFlight(const Parameters& parameters, Move move) {
  const Setup flat = flatGround(Rules(parameters));
  Treadmill ground(flat);
  if (move != Move::full) ground.runUp(move == Move::sprint);
  return fly(ground, move);
}

double measureHop(const Parameters& parameters) {
  return fly(Treadmill(flatGround(Rules(parameters))), Move::tapped).height;
}

Results measureRunning(const Parameters& parameters) {
  const Setup flat = flatGround(Rules(parameters));
  Treadmill ground(flat);
  const double timeToTopSpeed = ground.runUp();
  return {.timeToTopSpeed = timeToTopSpeed, .timeToStop = stop(ground).second};
}

Results measureResults(const Parameters& parameters) {
  const Flight full = measureFlight(parameters, Move::full);
  const Results running = measureRunning(parameters);
  return {full.height, full.timeToApex, measureHop(parameters), running.timeToTopSpeed, running.timeToStop};
}

JumpMeasures measureJump(const Parameters& parameters) {
  const Setup flat = flatGround(Rules(parameters));
  const Treadmill standing(flat);
  Treadmill running = standing;
  const double timeToTopSpeed = running.runUp();
  const Flight full = fly(standing, Move::full);
  const double distance = fly(running, Move::running).distance;
  const auto [stoppingDistance, timeToStop] = stop(running);
  return {
      .height = full.height,
      .timeToApex = full.timeToApex,
      .airTime = full.airTime,
      .minHeight = fly(standing, Move::tapped).height,
      .distance = distance,
      .widestGap = widestGap(parameters, running.state, distance),
      .multiJumpHeight = fly(standing, Move::multi).height,
      .dashJumpDistance = fly(running, Move::dash).distance,
      .topSpeed = motor::roundedSpeed(running.setup.rules, running.state),
      .timeToTopSpeed = timeToTopSpeed,
      .stoppingDistance = stoppingDistance,
      .timeToStop = timeToStop,
  };
}

std::vector<Point> traceArc(const Setup& setup, const State& from, Move move) {
  State state = from;
  static_cast<Character&>(state) = {.x = from.x, .y = from.y, .facing = from.facing};
  settle(setup, state);
  std::optional<Rules> room;
  const Rules& rules = rulesAt(setup, state, room);
  if ((move == Move::multi && rules.airJumps == 0) || (move == Move::dash && rules.dashes == 0) ||
      (move == Move::sprint && !rules.runButton) || (move == Move::glide && !rules.glide))
    return {};
  const Setup flat = flatGround(rules);
  Treadmill ground(flat);
  // A flow has had time to take hold, even of a character that stands.
  for (int tick = 0; rules.flows && tick < rules.tickRate / 2; ++tick) ground.step({});
  if (move != Move::full) ground.runUp(move == Move::sprint);
  state.vx = ground.state.vx * from.facing;
  state.drift = ground.state.drift;

  std::vector<Point> points{{state.x, state.y}};
  for (int tick = 0, swum = 0; tick < 10 * rules.tickRate && swum < rules.tickRate; ++tick) {
    step(setup, state, pack(scriptedInput(move, tick, rules, state, from.facing)));
    const bool hasEnded = (state.events & (event::died | event::sprung)) != 0 || state.mode == Mode::ledge;
    if (hasLanded(tick, state) || hasEnded) break;
    swum += state.swim.active ? 1 : 0;
    points.push_back({state.x, state.y});
  }
  return points;
}

}  // namespace coyote
