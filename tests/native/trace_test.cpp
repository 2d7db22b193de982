// The `article` preset against recordings of the article's own code.
#include <filesystem>
#include <sstream>

#include "fixtures.hpp"
#include "run_files.hpp"

namespace coyote::test {
namespace {

/// The words and numbers of a JSON member, without their punctuation. A trace needs no more of a parser than this.
std::istringstream traceMember(const std::string& json, const std::string& name, char last) {
  const std::size_t start = json.find('"' + name + '"') + name.size() + 2;
  std::string body = json.substr(start, json.find(last, start) - start);
  std::replace_if(
      body.begin(), body.end(), [](char c) { return std::string_view("[]{}:,\"").find(c) != std::string_view::npos; },
      ' ');
  return std::istringstream(body);
}

World traceWorld(const std::string& json) {
  Parameters parameters = findPreset("article")->parameters;
  std::string word;
  double value = 0;
  for (auto words = traceMember(json, "params", '}'); words >> word >> value;)
    findParameter(word)->set(parameters, value);
  Point start;
  traceMember(json, "start", '}') >> word >> start.x >> word >> start.y;
  std::string level;
  for (auto words = traceMember(json, "rows", ']'); words >> word;) level += word + "\n";
  return World::create(parseLevel(level).value.value(), parameters, start).value.value();
}

TEST(Article, MatchesEveryTrace) {
  int ticks = 0;
  for (const auto& file : std::filesystem::directory_iterator("tests/traces")) {
    const std::string json = contentOf(file.path().string());
    World world = traceWorld(json);
    FrameInput input;
    Character expected;
    bool jumping = false;
    bool landing = false;
    for (auto row = traceMember(json, "ticks", '}');
         row >> input.x >> input.jumpDown >> input.jumpUp >> expected.x >> expected.y >> expected.vx >> expected.vy >>
         expected.grounded >> jumping >> landing;
         ++ticks) {
      const Events events = world.step(input);
      const State& state = world.state();
      SCOPED_TRACE(file.path().filename().string() + ", tick " + std::to_string(state.tick));
      ASSERT_NEAR(state.x, expected.x, 0.001);
      ASSERT_NEAR(state.y, expected.y, 0.001);
      ASSERT_NEAR(state.vx, expected.vx, 0.01);
      ASSERT_NEAR(state.vy, expected.vy, 0.01);
      ASSERT_EQ(state.grounded, expected.grounded);
      ASSERT_EQ((events & event::anyJump) != 0, jumping);
      ASSERT_EQ((events & event::landed) != 0, landing);
    }
  }
  EXPECT_EQ(ticks, 3070);
}

TEST(Article, ASingleRayIsInTheMiddle) {
  Parameters parameters = findPreset("article")->parameters;
  parameters.detectorCount = 1;
  const Sketch pillar = Sketch().fill(5, 1, 5, 4);
  for (const double x : {4.95, 5.05, 5.95, 6.05}) {
    World world = pillar.at(x, 5, parameters);
    world.step({});
    EXPECT_EQ(world.state().grounded, x > 5 && x < 6) << x;
  }
}

TEST(Article, StandsStillAtItsSpawn) {
  World world =
      World::create(parseLevel("...\n.P.\n###").value.value(), findPreset("article")->parameters).value.value();
  EXPECT_EQ(hold(world, {}, 60), event::landed);
  EXPECT_EQ(world.state().y, 1.65);
  hold(world, right, 3);
  EXPECT_GT(world.state().x, 1.6);
}

}  // namespace
}  // namespace coyote::test
