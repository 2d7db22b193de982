// What a game needs of a world beyond playing it. TypeScript has checked the range of each number.
#include <emscripten/bind.h>

#include "body/scene.hpp"
#include "rig.hpp"

namespace coyote::bindings {
namespace {

/// Makes a change, and shows its result to JavaScript.
template <class Change>
void change(Handle& handle, Change make) {
  make(handle.world());
  handle.publish();
}

Point centreOver(const World& world, double x, double feet) {
  return {x, toTiles(toFixed(feet) + world.setup().rules.halfHeight)};
}

/// Puts the feet at a place, or as near as it fits, at rest and in no move. The run goes on.
void teleport(Handle& handle, double x, double feet) {
  State state = handle.world().state();
  static_cast<Character&>(state) = {
      .x = x, .y = centreOver(handle.world(), x, feet).y, .facing = state.facing, .jump = {.held = state.jump.held}};
  change(handle, [&](World& world) { world.restore(state); });
}

/// It keeps its speed. Unless it `settles`, it may be inside a solid.
void moveFeet(Handle& handle, double x, double feet, bool settles) {
  change(handle, [&](World& world) { (void)world.moveTo(centreOver(world, x, feet), settles); });
}

void setSpeed(Handle& handle, double vx, double vy) {
  change(handle, [&](World& world) { (void)world.setSpeed({vx, vy}); });
}

/// Throws it at that speed, whatever speed it had, with no steering or braking for `seconds`.
void knockBack(Handle& handle, double vx, double vy, double seconds) {
  const Rules& rules = handle.world().setup().rules;
  State state = handle.world().state();
  motor::push(rules, {vx - state.vx, vy - state.vy}, state);
  // The next tick is the first of the knockback.
  state.knockback.ticksLeft = static_cast<Timer>(rules.ticksIn(seconds) + 1);
  change(handle, [&](World& world) { world.restore(state); });
}

void bounce(Handle& handle, double speed) {
  change(handle, [&](World& world) { (void)world.bounce(speed); });
}

void stomp(Handle& handle) { handle.world().stomp(); }

bool isStompDue(const Handle& handle) { return handle.world().state().stomp.isDue; }

void face(Handle& handle, int side) {
  change(handle, [&](World& world) { world.face(side); });
}

void stop(Handle& handle) {
  change(handle, [](World& world) { world.stop(); });
}

/// Takes back the respawn that has followed a death, and leaves the character at rest at `place`.
void stayDead(World& world, const State& alive, Point place) {
  State state = world.state();
  state.away = alive.away;
  state.facing = alive.facing;
  state.events &= ~event::respawned;
  world.restore(state);
  (void)world.moveTo(place, false);
}

/// One tick. If an own move `drives`, it does so at the speed that the character has.
void tick(Rig& rig, Address handle, PackedInput input, bool isHeld, bool respawns, bool drives, bool falls,
          bool crouches) {
  change(at(handle), [&](World& world) {
    const State& before = rig.before = world.state();
    Overrides overrides{.modifiers = rig.modifiers.all(), .isSuspended = isHeld};
    if (drives) overrides.drive = motor::Drive{{before.vx, before.vy}, falls, crouches};
    if ((world.step(unpack(input), overrides) & event::died) != 0 && !respawns) {
      // The place of the death has gone with the respawn. It was at most a tick further on.
      const Rules& rules = world.setup().rules;
      const Point ahead{before.x + before.vx * rules.dt, before.y + before.vy * rules.dt};
      const bool isFree = Scene(world.level(), rules, before).isFree(rules.boxAt(ahead.x, ahead.y));
      stayDead(world, before, isFree ? ahead : Point{before.x, before.y});
    }
    rig.observe(world);
  });
}

void die(Rig& rig, Address handle, bool respawns) {
  change(at(handle), [&](World& world) {
    const State& before = rig.before = world.state();
    world.die();
    if (!respawns) stayDead(world, before, {before.x, before.y});
    rig.observe(world);
  });
}

void respawnNow(Rig& rig, Address handle) {
  change(at(handle), [&](World& world) {
    rig.before = world.state();
    world.respawn();
    rig.observe(world);
  });
}

/// Each value comes in as its parameter's number, whether it scales, and itself. It returns what is wrong.
std::string addModifier(Rig& rig, const std::string& name, const std::string& values, double flowX, double flowY) {
  ModifierChanges changes{.flow = {flowX, flowY}};
  for (const auto& [index, scales, value] : arrayFrom<std::array<double, 3>>(values))
    (scales != 0 ? changes.scale : changes.set)
        .push_back({parameterFields()[static_cast<std::size_t>(index)].key, value});
  return rig.modifiers.add(name, changes);
}

void removeModifier(Rig& rig, const std::string& name) { rig.modifiers.remove(name); }

bool hasModifier(const Rig& rig, const std::string& name) { return rig.modifiers.has(name); }

/// Has the readout count air jumps, dashes and stamina by the modifiers too.
void publishModified(const Rig& rig, Address address) {
  if (rig.modifiers.all().empty()) return;
  Handle& handle = at(address);
  Rules rules = handle.world().setup().rules;
  for (const Modifier& modifier : rig.modifiers.all()) rules.apply(modifier);
  fillReadout(rules, handle.world().state(), handle.readout);
}

/// Left, bottom, right and top, as they collide: on the grid, and lower in a crouch.
Numbers boxEdges(const Handle& handle) {
  static std::array<double, 4> edges;
  const Box box = handle.world().setup().rules.boxOf(handle.world().state());
  edges = {toTiles(box.left), toTiles(box.bottom), toTiles(box.right), toTiles(box.top)};
  return viewOf(edges);
}

int pose(const Handle& handle) { return static_cast<int>(motor::poseOf(handle.world().state())); }

}  // namespace

EMSCRIPTEN_BINDINGS(game) {
  emscripten::function("createRig", create<Rig>);
  emscripten::function("destroyRig", destroy<Rig>);
  bindByAddress<teleport>("teleport");
  bindByAddress<moveFeet>("moveFeet");
  bindByAddress<setSpeed>("setSpeed");
  bindByAddress<knockBack>("knockBack");
  bindByAddress<bounce>("bounce");
  bindByAddress<stomp>("stomp");
  bindByAddress<isStompDue>("isStompDue");
  bindByAddress<face>("face");
  bindByAddress<stop>("stop");
  bindByAddress<tick>("tick");
  bindByAddress<die>("die");
  bindByAddress<respawnNow>("respawn");
  bindByAddress<addModifier>("addModifier");
  bindByAddress<removeModifier>("removeModifier");
  bindByAddress<hasModifier>("hasModifier");
  bindByAddress<publishModified>("publishModified");
  bindByAddress<pose>("pose");
  bindByAddress<boxEdges>("boxEdges");
}

}  // namespace coyote::bindings
