// Each of these is a fault of edition 1, so each test also shows that it is still there for old replays.
#include "fixtures.hpp"

namespace coyote::test {
namespace {

Parameters preset(const char* name, int edition = Parameters{}.edition) {
  Parameters parameters = findPreset(name)->parameters;
  parameters.edition = edition;
  return parameters;
}

/// A filled hill that starts at column 20. `slope` is the tiles of one rise.
Sketch hill(const std::string& slope) {
  Sketch sketch(140, 70);
  const int run = static_cast<int>(slope.size());
  for (int y = 1; y < 50; ++y) sketch.fill(20 + (y - 1) * run, y, 139, y).put(20 + (y - 1) * run, y, slope);
  return sketch;
}

int wallJumpsOnHill(const std::string& slope, const Parameters& parameters, bool dashes) {
  const World start = hill(slope).at(17, 1, parameters);
  int count = 0;
  for (int first = 20; first < 44; ++first) {
    for (int gap = 2; gap < 18; ++gap) {
      World world = start;
      Events events = 0;
      for (int tick = 0; tick < first + gap + 8; ++tick)
        events |= world.step(
            {.x = 1, .jumpDown = tick == first || tick == first + gap, .dashDown = dashes && tick == first - 4});
      count += (events & event::wallJump) != 0 ? 1 : 0;
    }
  }
  return count;
}

double heightOverHill(const World& world) {
  return feetOf(world) - 1 - (world.state().x + world.parameters().extentsX - 20);
}

double peakAfterSpring(const Parameters& parameters, int pressAt, int releaseAt) {
  World world = Sketch().put(20, 1, "S").at(20.5, 1, parameters);
  double peak = 0;
  for (int tick = 0; tick == 0 || world.state().vy > 0; ++tick) {
    world.step({.jumpDown = tick == pressAt, .jumpUp = tick == releaseAt});
    peak = std::max(peak, feetOf(world) - 1);
  }
  return peak;
}

}  // namespace

TEST(Feel, AHillHasNoWall) {
  for (const std::string slope : {"/", "12"}) {
    for (const char* name : {"default", "tight"}) {
      for (const bool dashes : {false, true})
        EXPECT_EQ(wallJumpsOnHill(slope, preset(name), dashes), 0) << name << slope;
    }
  }
  EXPECT_GT(wallJumpsOnHill("/", preset("tight", 1), false), 100);
}

TEST(Feel, TheBareHalfOfABlockBehindALowSlopeIsAWall) {
  World world = Sketch().put(20, 1, "1#").at(20.5, 1.6, preset("default"));
  EXPECT_TRUE(world.step(press) & event::wallJump);
}

TEST(Feel, ADashJumpIntoARisingSlopeLands) {
  const auto ticksSliding = [](int edition) {
    int most = 0;
    for (const char* name : {"default", "tight", "slippery"}) {
      for (int start = 14; start < 20; ++start) {
        World world = hill("/").at(start, 1, preset(name, edition));
        world.step({.x = 1, .dashDown = true});
        world.step({.x = 1, .jumpDown = true});
        int ticks = 0;
        for (int tick = 0; tick < 40; ++tick) {
          const bool touches = property::standsOnAnything(world, world.state());
          world.step(right);
          ticks += touches && !world.state().grounded ? 1 : 0;
        }
        most = std::max(most, ticks);
      }
    }
    return most;
  };
  EXPECT_EQ(ticksSliding(2), 0);
  EXPECT_GT(ticksSliding(1), 5);
}

TEST(Feel, AJumpUpAHillClearsItByAboutAsMuchAsOnTheFlat) {
  for (const char* name : {"tight", "slippery", "default"}) {
    const auto clearance = [&](int edition) {
      World world = hill("/").at(2, 1, preset(name, edition));
      holdUntil(world, right, [](const State& state) { return state.x > 25; });
      world.step({.x = 1, .jumpDown = true});
      double most = 0;
      holdUntil(world, right,
                [&](const State& state) { return most = std::max(most, heightOverHill(world)), state.grounded; });
      return most;
    };
    const double flat = riseAfter(Sketch().at(20, 1, preset(name)), press);
    EXPECT_GT(clearance(2), 0.8 * flat) << name;
    EXPECT_LT(clearance(2), 1.6 * flat) << name;
    EXPECT_LT(clearance(1), 0.3 * flat) << name;
  }
}

TEST(Feel, AJumpOutOfADashUpAHillIsAboutAsHighAsARunningOne) {
  World world = hill("/").at(2, 1, preset("default"));
  holdUntil(world, right, [](const State& state) { return state.x > 25; });
  const double running = riseAfter(world, {.x = 1, .jumpDown = true});
  world.step({.x = 1, .dashDown = true});
  const double dashing = riseAfter(world, {.x = 1, .jumpDown = true});
  EXPECT_GT(dashing, running);
  EXPECT_LT(dashing, 1.2 * running);
}

TEST(Feel, APressNeverLowersABounce) {
  for (const char* name : {"default", "floaty", "heavy", "article"}) {
    const double alone = peakAfterSpring(preset(name), -1, -1);
    for (int pressAt = 1; pressAt < 40; ++pressAt) {
      for (const int held : {0, 2, 100})
        EXPECT_GE(peakAfterSpring(preset(name), pressAt, pressAt + held), alone) << name << pressAt;
    }
  }
  EXPECT_LT(peakAfterSpring(preset("default", 1), 2, -1), 6);
}

TEST(Feel, DownAndJumpGoThroughAPlankThatSinksFast) {
  const auto endsOnTheFloor = [](const Parameters& parameters, const std::string& speed) {
    World world =
        Sketch(30, 60).platform("one-way 3x1 at 4,50 to 4,6 pause 3 phase 0.15 speed " + speed).at(5.5, 51, parameters);
    holdUntil(world, {}, [](const State& state) { return state.y < 48; });
    EXPECT_TRUE(world.step({.y = -1, .jumpDown = true}) & event::dropped);
    holdUntil(world, {}, isGrounded);
    return feetOf(world) < 1.01;
  };
  for (const std::string speed : {"10", "20", "30"}) {
    for (const char* name : {"default", "floaty"}) EXPECT_TRUE(endsOnTheFloor(preset(name), speed)) << name << speed;
  }
  EXPECT_FALSE(endsOnTheFloor(preset("default", 1), "20"));
}

TEST(Feel, AStandingJumpOnAFerryLandsWhereItTookOff) {
  const auto drift = [](const Parameters& parameters) {
    World world = Sketch().platform("solid 30x1 at 2,2 to 80,2 speed 5").at(20, 3, parameters);
    hold(world, {}, 45);
    const auto onDeck = [&] { return world.state().x - 5 * world.state().clock / 60; };
    const double before = onDeck();
    for (int hop = 0; hop < 5; ++hop) {
      world.step(press);
      holdUntil(world, {}, isGrounded);
    }
    return onDeck() - before;
  };
  for (const char* name : {"default", "slippery", "retro", "floaty"}) EXPECT_NEAR(drift(preset(name)), 0, 1e-3) << name;
  EXPECT_NEAR(drift(preset("article")), 0, 0.5);
  EXPECT_LT(drift(preset("default", 1)), -10);
  EXPECT_GT(drift(preset("slippery", 1)), 10);
}

TEST(Feel, WalkingOffAFerryTakesItsSpeedOnce) {
  World world = Sketch().platform("solid 3x1 at 2,9 to 80,9 speed 5").at(4, 10, preset("default"));
  holdUntil(world, right, isAirborne);
  EXPECT_NEAR(world.state().vx, 16, 1.01);
  EXPECT_TRUE(world.step({.x = 1, .jumpDown = true}) & event::coyoteJump);
  EXPECT_NEAR(world.state().vx, 17.5, 1e-3);
}

TEST(Feel, TappingJumpInACorridorGainsOneBoostAtMost) {
  const auto fastest = [](int edition) {
    World world = Sketch(2000, 4).fill(0, 2, 1999, 2).at(2, 1, preset("tight", edition));
    double most = 0;
    for (int tick = 0; tick < 600; ++tick) {
      world.step({.x = 1, .jumpDown = tick % 6 == 0, .jumpUp = tick % 6 == 3});
      most = std::max(most, world.state().vx);
    }
    return most;
  };
  EXPECT_EQ(fastest(2), 11.25 + 5);
  EXPECT_GT(fastest(1), 100);
}

TEST(Feel, ALiftThatCatchesARisingCharacterIsGround) {
  const auto pressOnceCaught = [](int edition) {
    Parameters parameters = preset("floaty", edition);
    parameters.airJumps = 0;
    World world = Sketch(30, 60).platform("solid 3x1 at 4,1 to 4,50 speed 12 pause 0.2").at(5.5, 2, parameters);
    world.step(press);
    holdUntil(world, {}, [&](const State& state) { return property::standsOnAnything(world, state); });
    EXPECT_GT(world.state().vy, 0);
    return world.step(press) & event::groundJump;
  };
  EXPECT_TRUE(pressOnceCaught(2));
  EXPECT_FALSE(pressOnceCaught(1));
}

TEST(Feel, ALiftNudgesItsRiderPastACornerButCrushesUnderACeiling) {
  const auto rideUp = [](double overlap, int edition) {
    World world = Sketch()
                      .platform("solid 3x1 at 4,1 to 4,12 speed 4")
                      .fill(6, 6, 9, 6)
                      .at(6 - 0.42 + overlap, 2, preset("default", edition));
    return hold(world, {}, 120) & (event::died | event::cornerNudge);
  };
  EXPECT_EQ(rideUp(0.01, 2), event::cornerNudge);
  EXPECT_EQ(rideUp(0.29, 2), event::cornerNudge);
  EXPECT_EQ(rideUp(0.31, 2), event::died);
  EXPECT_EQ(rideUp(0.01, 1), event::died);
}

TEST(Feel, NoRespawnIsIntoSpikes) {
  const auto deathsAtRest = [](const std::string& level, const Parameters& parameters) {
    World world = World::create(parseLevel(level).value.value(), parameters).value.value();
    holdUntil(world, right, [](const State& state) { return state.deaths > 0; });
    hold(world, {}, 200);
    world.step({.respawn = true});
    hold(world, {}, 60);
    return world.state().deaths;
  };
  const std::string underSpikes = "...<#.\nP..C.G\n######";
  // The platform comes to rest on the checkpoint, and the nearest free place is in the spikes.
  const std::string parkedOn =
      "platform: solid 1x3 at 3,4 to 3,1 speed 30 pause 60 phase 0.497\n.\n.\n.\n.\n..#.....\nP..C^^^G\n########";
  EXPECT_EQ(deathsAtRest(underSpikes, preset("article")), 1);
  EXPECT_EQ(deathsAtRest(parkedOn, preset("default")), 1);
  EXPECT_GT(deathsAtRest(underSpikes, preset("article", 1)), 100);
  EXPECT_GT(deathsAtRest(parkedOn, preset("default", 1)), 100);
}

TEST(Feel, ABoxThatHasOutgrownItsSpawnRespawnsBesideTheSpikes) {
  World world = World::create(parseLevel("........\n..P^....\n########").value.value(), {.extentsX = 1}).value.value();
  hold(world, {}, 60);
  EXPECT_EQ(world.state().deaths, 1);
}

TEST(Feel, TimersKeepTheirLengthInSecondsWhenTheTickRateChanges) {
  const auto dashLength = [](int edition, int from, int to) {
    Parameters parameters = preset("default", edition);
    parameters.tickRate = from;
    World world = Sketch().at(20, 1, parameters);
    world.step({.x = 1, .dashDown = true});
    hold(world, right, from / 20 - 1);
    parameters.tickRate = to;
    EXPECT_EQ(world.setParameters(parameters), "");
    holdUntil(world, right, [](const State& state) { return state.dash.ticksLeft == 1; });
    return world.state().x - 20;
  };
  EXPECT_NEAR(dashLength(2, 240, 30), 3.9, 1e-3);
  EXPECT_NEAR(dashLength(2, 60, 240), 3.9, 1e-3);
  EXPECT_GT(dashLength(1, 240, 30), 20);
}

}  // namespace coyote::test
