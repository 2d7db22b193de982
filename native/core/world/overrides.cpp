// It is compiled apart from the ordinary tick, so that a program that uses none of this links none of it.
#include "coyote/overrides.hpp"

#include "stepping.hpp"
#include "text.hpp"

namespace coyote {
namespace {

struct DrivenTick {
  const motor::Drive* asked;

  COYOTE_RARE Events operator()(const Rules& rules, Body auto& body, const FrameInput& input, State& state) const {
    return motor::drive(rules, body, input, *asked, state);
  }
};

double withinSpeedLimit(double speed) { return std::isnan(speed) ? 0 : std::clamp(speed, -speedLimit, speedLimit); }

bool isWithin(double limit, Point point) { return magnitude(point.x) <= limit && magnitude(point.y) <= limit; }

void stepSuspended(const Setup& setup, State& state, const FrameInput& input) {
  state.jump.held = (state.jump.held || input.jumpDown) && !input.jumpUp;
  state.events = setup.level.hasThings() ? letThingsWait(setup.level, setup.rules, state) : 0;
  if (!state.finished && state.runTicks > 0) state.runTicks += 1;
  state.clock += 1;
  state.tick += 1;
}

COYOTE_RARE std::string readValues(std::span<const ModifierChanges::Value> values, bool scales, Modifier& modifier) {
  for (const auto& [key, value] : values) {
    const ParameterField* field = findField(key);
    if (field == nullptr) return join({quote(key), " is not a parameter"});
    if (!canBeModified(*field)) return join({"A modifier cannot change ", key});
    const bool isFactor = value >= 0 && value <= 1000;
    if (scales && !isFactor) return join({"The factor of ", key, " must be a number from 0 to 1000"});
    if (!scales && !field->accepts(value)) return join({key, " is outside its range"});
    modifier.adjustments.push_back({field, scales, value});
  }
  return {};
}

}  // namespace

COYOTE_RARE Events World::step(const FrameInput& input, const Overrides& overrides) {
  const bool drives = overrides.drive && !input.respawn;
  if (!drives && !overrides.isSuspended && overrides.modifiers.empty()) return step(input);

  // For this tick they are the set-up's rules, which is what zones are laid on.
  const Rules tuned = setup_.rules;
  for (const Modifier& modifier : overrides.modifiers) setup_.rules.apply(modifier);
  setup_.rules.isBasic = false;
  if (overrides.isSuspended) {
    stepSuspended(setup_, state_, input);
  } else if (drives) {
    motor::Drive asked = *overrides.drive;
    asked.speed = {withinSpeedLimit(asked.speed.x), withinSpeedLimit(asked.speed.y)};
    const FrameInput rounded = unpack(pack(input));
    beginStep(setup_, state_, rounded);
    state_.events |= tickAmongThings(DrivenTick{&asked}, setup_, rounded, state_);
    endStep(setup_, state_);
  } else {
    step(input);
  }
  setup_.rules = tuned;
  return state_.events;
}

std::string World::setSpeed(Point speed) {
  if (!isWithin(speedLimit, speed)) return "A speed must be from -400 to 400 tiles/s each way";
  motor::takeOver(setup_.rules, speed, state_);
  return {};
}

std::string World::moveTo(Point centre, bool settles) {
  if (!isWithin(1e6, centre)) return "A place must be from -1,000,000 to 1,000,000 tiles each way";
  state_.x = centre.x;
  state_.y = centre.y;
  if (settles) settle(setup_, state_);
  return {};
}

void World::face(int side) {
  if (side != 0) state_.facing = static_cast<std::int16_t>(signOf(side));
}

void World::stop() {
  static_cast<Character&>(state_) = {.x = state_.x,
                                     .y = state_.y,
                                     .lowered = state_.lowered,
                                     .facing = state_.facing,
                                     .jump = {.held = state_.jump.held}};
}

std::string World::bounce(double speed) {
  const bool isInRange = speed >= 0 && speed <= speedLimit;
  if (!isInRange) return "A bounce must be from 0 to 400 tiles/s";
  // Unlike a spring, it also throws a character that is leaving one.
  state_.launched = false;
  state_.spring = {};
  motor::bounce(setup_.rules, state_);
  state_.vy = speed;
  return {};
}

void World::stomp() { motor::stomp(state_); }

void World::die() {
  state_.events = event::died;
  respawnAfterDeath(setup_, state_);
}

void World::respawn() {
  state_.events = event::respawned;
  respawnOrStartOver(setup_, state_);
}

COYOTE_RARE std::string NamedModifiers::add(std::string_view name, const ModifierChanges& changes) {
  if (!isWithin(Zone::maxFlow, changes.flow)) return "A flow must be from -100 to 100 tiles/s each way";
  Modifier modifier{{}, changes.flow};
  std::string error = readValues(changes.set, false, modifier);
  if (error.empty()) error = readValues(changes.scale, true, modifier);
  if (!error.empty()) return error;
  if (!has(name)) {
    names_.emplace_back(name);
    modifiers_.emplace_back();
  }
  modifiers_[placeOf(name)] = std::move(modifier);
  return {};
}

COYOTE_RARE void NamedModifiers::remove(std::string_view name) {
  if (!has(name)) return;
  const auto place = static_cast<std::ptrdiff_t>(placeOf(name));
  names_.erase(names_.begin() + place);
  modifiers_.erase(modifiers_.begin() + place);
}

COYOTE_RARE std::size_t NamedModifiers::placeOf(std::string_view name) const {
  return static_cast<std::size_t>(std::find(names_.begin(), names_.end(), name) - names_.begin());
}

}  // namespace coyote
