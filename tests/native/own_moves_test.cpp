// `motor::drive` in a level, the player that keeps a game's moves, and the manual's recipes.
#include <functional>

#include "../../native/ports/recipes/cpp/cutscene.hpp"
#include "../../native/ports/recipes/cpp/grapple.hpp"
#include "../../native/ports/recipes/cpp/power_up.hpp"
#include "../../native/ports/recipes/cpp/roll.hpp"
#include "../../native/ports/recipes/cpp/stomp.hpp"
#include "fixtures.hpp"

namespace coyote::test {
namespace {

Events drive(World& world, const motor::Drive& asked, int ticks, const FrameInput& input = {}) {
  Events events = 0;
  for (int tick = 0; tick < ticks; ++tick) {
    events |= world.step(input, {.drive = asked});
    EXPECT_TRUE(world.parameters().mover == Mover::stepped || !overlaps(world));
  }
  return events;
}

Events hold(Player& player, const FrameInput& input, int ticks) {
  Events events = 0;
  for (int tick = 0; tick < ticks; ++tick) events |= player.step(input);
  return events;
}
using test::hold;

World levelOf(const std::string& text) { return World::create(parseLevel(text).value.value()).value.value(); }

class Driven : public testing::TestWithParam<Mover> {
 protected:
  static Parameters tuning(Parameters parameters = tall()) {
    parameters.mover = GetParam();
    return parameters;
  }
  /// The stepped mover stops up to a ray's length short.
  static double gap() { return GetParam() == Mover::swept ? onGrid : 0.16; }
};
INSTANTIATE_TEST_SUITE_P(Movers, Driven, testing::Values(Mover::swept, Mover::stepped));

TEST_P(Driven, GoesAtItsSpeedWhateverIsHeld) {
  World world = Sketch().at(10, 5, tuning());
  world.step({.x = 1, .dashDown = true});
  const State before = world.state();
  drive(world, {{-6, 3}}, 60, {.x = 1, .jumpDown = true, .jumpUp = true, .dashDown = true});
  EXPECT_NEAR(world.state().x, before.x - 6, 1e-4);
  EXPECT_NEAR(world.state().y, before.y + 3, 1e-4);
  EXPECT_FALSE(world.state().dashing());
}

TEST_P(Driven, LandsOnceAndGetsItsDashBack) {
  World world = Sketch().at(10, 5, tuning());
  world.step({.x = 1, .dashDown = true});
  int landings = 0;
  for (int tick = 0; tick < 60; ++tick) landings += (drive(world, {{0, -12}}, 1) & event::landed) != 0 ? 1 : 0;
  EXPECT_EQ(landings, 1);
  EXPECT_NEAR(feetOf(world), 1, gap());
  EXPECT_EQ(world.state().vy, 0);
  EXPECT_EQ(world.state().dashesUsed, 0);
}

TEST_P(Driven, IsStoppedByWallsAndCeilings) {
  World world = Sketch().fill(20, 1, 20, 9).fill(0, 8, 20, 8).at(17, 1, tuning());
  drive(world, {{8, 0}}, 60);
  EXPECT_NEAR(world.state().x, 19.5, gap());
  EXPECT_EQ(world.state().vx, 0);
  drive(world, {{0, 8}}, 90);
  EXPECT_NEAR(feetOf(world), 8 - 1.3, gap());
  EXPECT_EQ(world.state().vy, 0);
}

TEST_P(Driven, FallsAsTheTickDoes) {
  World world = Sketch().at(10, 4, tuning());
  World twin = world;
  for (int tick = 0; tick < 90; ++tick) {
    drive(world, {.speed = {0, world.state().vy}, .falls = true}, 1);
    twin.step({});
    ASSERT_EQ(world.state().y, twin.state().y) << tick;
  }
  EXPECT_TRUE(world.state().grounded);
}

TEST_P(Driven, GoesOverAHill) {
  World world = Sketch().put(12, 1, "/####\\").put(13, 2, "/##\\").at(10, 1, tuning());
  double highest = 0;
  for (int tick = 0; tick < 120; ++tick) {
    drive(world, {.speed = {6, world.state().vy}, .falls = true}, 1);
    highest = std::max(highest, feetOf(world));
    EXPECT_TRUE(world.state().grounded || GetParam() == Mover::stepped) << tick;
  }
  EXPECT_NEAR(highest, 3, gap());
  EXPECT_NEAR(feetOf(world), 1, gap());
  EXPECT_GT(world.state().x, 20);
}

TEST_P(Driven, RidesAPlatformAndGoesAlongIt) {
  World world = Sketch().platform("8x1 at 4,10 to 100,14 speed 8").at(5.5, 11, tuning());
  hold(world, {}, 30);
  World twin = world;
  drive(world, {{2, 0}}, 60);
  hold(twin, {}, 60);
  EXPECT_NEAR(world.state().x, twin.state().x + 2, 1e-3);
  EXPECT_NEAR(world.state().y, twin.state().y, 1e-3);
}

TEST_P(Driven, KeepsAPressForTheHandBackOnlyWhileTheBufferDoes) {
  for (const int wait : {2, 20}) {
    World world = Sketch().at(10, 1, tuning());
    EXPECT_EQ(drive(world, {{5, 0}}, 1, press) & event::anyJump, 0U);
    drive(world, {{5, 0}}, wait);
    EXPECT_EQ(world.step({}), wait == 2 ? event::groundJump | event::buffered : 0);
  }
}

TEST_P(Driven, HandsBackARiseThatLettingGoDoesNotCutAndNoOldStomp) {
  World world = Sketch().at(10, 1, tuning({.apexHangGravity = 1}));
  world.step(press);
  world.stomp();
  drive(world, {{0, 12}}, 3);
  EXPECT_EQ(riseAfter(world, {.jumpUp = true}), riseAfter(world, {}));
  world.step({});
  EXPECT_NEAR(world.state().vy, 11, 0.1);
}

TEST_P(Driven, RollsUnderALowRoofAndStandsOnlyBeyondIt) {
  Player player(Sketch().fill(12, 2, 20, 4).at(10, 1, tuning()));
  player.addMove(std::make_shared<Roll>());
  player.step(right);
  EXPECT_EQ(player.step({.dashDown = true}) & event::dashed, 0U);
  EXPECT_EQ(player.pose(), "roll");
  hold(player, {}, 60);
  EXPECT_FALSE(player.move() || player.hasModifier("roll"));
  // The stepped mover cannot crouch.
  if (GetParam() == Mover::stepped) {
    EXPECT_LT(player.position().x, 11.6);
    return;
  }
  EXPECT_GT(player.position().x, 15);
  EXPECT_EQ(player.pose(), "crouch");
  hold(player, right, 180);
  EXPECT_EQ(player.pose(), "run");
}

TEST(Overrides, NoneIsTheOrdinaryStepAndASpeedIsHeldToTheLimit) {
  World world = Sketch().at(10, 1);
  World twin = world;
  world.step({.x = 1, .jumpDown = true}, {});
  twin.step({.x = 1, .jumpDown = true});
  EXPECT_EQ(hash(world.state()), hash(twin.state()));
  drive(world, {{1e300, std::nan("")}}, 1);
  EXPECT_EQ(world.state().vx, speedLimit);
  EXPECT_EQ(world.state().vy, 0);
}

/// Goes right, and keeps count.
struct Probe : OwnMove {
  Probe() : OwnMove("probe") {}
  bool starts(Player& /*player*/, const FrameInput& input) override { return input.grab; }
  void begin(Player& player) override { ++begun, onBegin(player); }
  bool step(Player& player, const FrameInput& input, double /*seconds*/) override {
    ++steps, player.setVelocity(speed), onStep(player);
    return !input.run;
  }
  void end(Player& player) override { ++ended, onEnd(player); }

  Point speed{5, 0};
  int begun = 0, steps = 0, ended = 0;
  std::function<void(Player&)> onBegin = [](Player&) {}, onStep = onBegin, onEnd = onBegin;
};

TEST(OwnMoves, StartInOrderAndHandBackWithTheirSpeed) {
  Player player(Sketch().at(10, 9));
  const auto first = std::make_shared<Probe>();
  const auto second = std::make_shared<Probe>();
  player.addMove(first);
  player.addMove(second);
  hold(player, {.grab = true}, 3);
  EXPECT_EQ(player.pose(), "probe");
  EXPECT_EQ(player.velocity().y, 0);
  player.step({.run = true, .grab = true});
  EXPECT_EQ((std::array{first->begun, first->steps, first->ended, second->begun}), (std::array{1, 4, 1, 0}));
  EXPECT_EQ(player.pose(), "fall");
  EXPECT_GT(player.velocity().x, 4);
  player.removeMove(first);
  player.step({.grab = true});
  EXPECT_EQ(player.move(), second);
}

TEST(OwnMoves, EndOnceHoweverTheyAreEndedAndFromWherever) {
  const std::vector<std::function<void(Player&)>> ways{
      [](Player& player) { player.endMove(); },         [](Player& player) { player.die(); },
      [](Player& player) { player.respawn(); },         [](Player& player) { player.suspend(); },
      [](Player& player) { player.knockBack({1, 1}); }, [](Player& player) { player.bounce(9); },
      [](Player& player) { player.stomp(); },           [](Player& player) { player.removeMove(player.move()); }};
  for (const auto& way : ways) {
    for (const auto hook : {&Probe::onBegin, &Probe::onStep, &Probe::onEnd}) {
      Player player(Sketch().at(10, 9));
      const auto probe = std::make_shared<Probe>();
      (*probe).*hook = way;
      player.addMove(probe);
      player.step({.grab = true});
      if (hook == &Probe::onEnd) way(player);
      EXPECT_EQ(player.move(), nullptr);
      EXPECT_EQ((std::array{probe->begun, probe->ended}), (std::array{1, 1}));
      EXPECT_LE(player.state().deaths, 1);
    }
  }
}

TEST(OwnMoves, AreEndedByTheLevelByAPushFromOutsideAndByThePlayersEnd) {
  const auto probe = std::make_shared<Probe>();
  probe->onEnd = [](Player& own) { own.setVelocity({}); };
  for (const auto& [text, wanted] : {std::pair{"P.^.\n####", event::died}, std::pair{"P.S.\n####", event::sprung},
                                     std::pair{"enemy: 1x1 at 0,1\nP.\n..\n..\n..\n##", event::stomped}}) {
    Player player(levelOf(text));
    probe->speed = wanted == event::stomped ? Point{0, -5} : Point{5, 0};
    player.startMove(probe);
    Events events = 0;
    for (int tick = 0; tick < 60 && player.move(); ++tick) events = player.step({});
    EXPECT_NE(events & wanted, 0U) << text;
    player.step({});
    EXPECT_EQ(player.velocity().y > 5, wanted != event::died) << text;
  }
  {
    Player player(Sketch().at(10, 9));
    probe->onStep = [](Player& own) { own.push({0, 1}); };
    player.startMove(probe);
    player.step({});
    EXPECT_NE(player.push({1e9, 0}), "");
    EXPECT_EQ(player.move(), probe);
    player.push({1, 0});
    EXPECT_EQ(player.move(), nullptr);
    player.startMove(probe);
  }
  EXPECT_EQ((std::array{probe->begun, probe->ended}), (std::array{5, 5}));
}

TEST(OwnMoves, HandOverToEachOtherWithoutHanging) {
  const auto first = std::make_shared<Probe>();
  const auto second = std::make_shared<Probe>();
  Player player(Sketch().at(10, 9));
  first->onStep = [&](Player& own) { own.startMove(second); };
  player.startMove(first);
  player.step({});
  EXPECT_EQ((std::array{first->ended, second->steps}), (std::array{1, 1}));
  second->onEnd = [&](Player& own) { own.startMove(second); };
  player.step({.run = true});
  EXPECT_EQ(player.step({.respawn = true}) & event::respawned, event::respawned);
  EXPECT_EQ(player.move(), nullptr);
  EXPECT_EQ(second->begun, second->ended);
}

TEST(Suspending, LeavesTheCharacterAloneWhileTheLevelGoesOn) {
  Player player(Sketch().put(10, 0, "%").put(14, 1, "^o").at(10.5, 1));
  hold(player, {}, 2);
  player.suspend();
  player.setPosition({14.9, 1.2});
  player.die();
  EXPECT_EQ(hold(player, {.x = 1, .jumpDown = true, .dashDown = true, .respawn = true}, 90), event::crumbled);
  EXPECT_EQ(player.pose(), "idle");
  EXPECT_EQ(player.position().y, 1.2);
  EXPECT_EQ(player.state().clock, 92);
  player.setPosition({30, 1.2});
  player.resume();
  EXPECT_FALSE(overlaps(player.world()));
  EXPECT_TRUE(player.state().jump.held);
  EXPECT_EQ(hold(player, {}, 10), event::landed);
  player.suspend();
  player.respawn();
  EXPECT_FALSE(player.isSuspended());
}

TEST(Modifiers, LieInOrderUnderZonesAndLeaveNoTrace) {
  const std::string floor = "P" + std::string(199, '.') + "\n" + std::string(200, '#');
  Player player(levelOf("zone: custom 100x2 at 100,1 moveClamp=3\n" + floor));
  const auto topSpeed = [&] { return hold(player, right, 30), player.velocity().x; };
  player.addModifier("a", {.set = {{"moveClamp", 4}}});
  player.addModifier("b", {.scale = {{"moveClamp", 2}}});
  EXPECT_EQ(topSpeed(), 8);
  player.addModifier("a", {.set = {{"moveClamp", 5}}});
  player.die();
  EXPECT_EQ(player.step({}) & event::died, event::died);
  EXPECT_EQ(player.world().setParameters({.moveClamp = 7}), "");
  EXPECT_EQ(topSpeed(), 10);

  EXPECT_EQ(player.addModifier("a", {.set = {{"speed", 1}}}), "\"speed\" is not a parameter");
  EXPECT_EQ(player.addModifier("a", {.set = {{"tickRate", 30}}}), "A modifier cannot change tickRate");
  EXPECT_EQ(player.addModifier("a", {.set = {{"moveClamp", -1}}}), "moveClamp is outside its range");
  EXPECT_NE(player.addModifier("c", {.scale = {{"moveClamp", std::nan("")}}}), "");
  EXPECT_NE(player.addModifier("c", {.flow = {101, 0}}), "");
  EXPECT_FALSE(player.hasModifier("c"));
  EXPECT_EQ(topSpeed(), 10);

  player.setPosition({120, player.position().y});
  EXPECT_EQ(topSpeed(), 3);
  player.respawn();
  player.removeModifier("a");
  player.removeModifier("b");
  EXPECT_EQ(topSpeed(), 7);
}

TEST(Recipes, TheGrapplePullsToItsHookAndLetsFly) {
  Player player(Sketch().at(10, 1));
  player.addMove(std::make_shared<Grapple>(Point{15, 8}));
  player.step({.grab = true});
  EXPECT_EQ(player.pose(), "grapple");
  for (int tick = 0; tick < 60 && player.move(); ++tick) player.step({.grab = true});
  EXPECT_LT(std::hypot(player.position().x - 15, player.position().y - 8), 0.5);
  EXPECT_GT(player.velocity().y, 10);
}

TEST(Recipes, TheCutsceneGoesThroughAWallAndSpikes) {
  Player player(Sketch().fill(12, 1, 12, 9).put(14, 1, "^^").at(10, 1));
  Cutscene scene(player, {20, 1.65});
  Events events = 0;
  while (scene.play(player, 1.0 / 60)) events |= player.step(press);
  EXPECT_EQ(events | hold(player, {}, 5), event::landed);
  EXPECT_EQ(player.position().x, 20);
}

TEST(Recipes, ThePowerUpWearsOff) {
  Player player(Sketch(400).at(10, 1));
  PowerUp boots;
  boots.collect(player);
  for (const double wanted : {16.5, 11.0}) {
    for (int tick = 0; tick < 360; ++tick) boots.wear(player, 1.0 / 60), player.step(right);
    EXPECT_EQ(player.velocity().x, wanted);
  }
}

TEST(Recipes, TheSlimeIsStompedFromAboveAndKillsFromTheSide) {
  for (const bool isAbove : {true, false}) {
    Player player(isAbove ? Sketch().at(14, 5) : Sketch().at(10, 1));
    Slime slime{{14, 1.5}};
    for (int tick = 0; tick < 40 && slime.isAlive && player.state().deaths == 0; ++tick)
      player.step(isAbove ? FrameInput{} : right), slime.meet(player);
    player.step({});
    EXPECT_EQ(slime.isAlive, !isAbove);
    EXPECT_EQ(player.state().deaths, isAbove ? 0 : 1);
    EXPECT_EQ(player.velocity().y > 0, isAbove);
  }
}

}  // namespace
}  // namespace coyote::test
