#include "fixtures.hpp"

namespace coyote::test {
namespace {

std::string gridOf(const std::string& text) { return gridText(parseLevel(text).value.value()); }

TEST(LevelText, ReadsAsPeopleSaveIt) {
  const std::string clean = "..G.\nP.v.\n####\n";
  for (const char* text : {"..G.\r\nP.v.\r\n####\r\n", "..G.\rP.v.\r####", "\xEF\xBB\xBF..G.\nP.v.\n####",
                           "\n\n  g\np V\t\n####\n\n  ", "Title: A\n\n..G\nP.v\n####"}) {
    EXPECT_EQ(gridOf(text), clean) << text;
  }
}

TEST(LevelText, SpacesEndARowAsTilesOnlyWhereThereAreNoDots) {
  EXPECT_EQ(gridOf("hint: Go.\nP  \n#"), "P..\n#..\n");
  EXPECT_EQ(gridOf("P.  \n## "), "P.\n##\n");
}

TEST(LevelText, ReadsItsHeader) {
  const Level level = parseLevel(
                          "title: Up: and away\ntune: JUMPBUFFER, mover\nwithout: dashes\nplatform: one-way 2x1 at 0,1 "
                          "to 2.5,1 speed 2 pause 1\n.....\nP....")
                          .value.value();
  EXPECT_EQ(level.notes.title, "Up: and away");
  EXPECT_EQ(level.notes.tune, (std::vector<std::string>{"jumpBuffer", "mover"}));
  EXPECT_EQ(Rules({}, level.notes).dashes, 0);
  EXPECT_EQ(level.platforms().at(0).period(), 4.5);
  EXPECT_EQ(level.spawn, (Cell{0, 0}));
}

TEST(LevelText, TakesAFullWidthColon) {
  const Level level = parseLevel("title：山: 一\nhint: 跳：Go.\ntune ： mover\nP  \n#").value.value();
  EXPECT_EQ(level.notes.title, "山: 一");
  EXPECT_EQ(level.notes.hint, "跳：Go.");
  EXPECT_EQ(level.notes.tune, (std::vector<std::string>{"mover"}));
  EXPECT_EQ(gridOf("hint：Go.\nP  \n#"), "P..\n#..\n");
}

TEST(LevelText, NamesWhatIsWrong) {
  std::string platforms;
  for (int count = 0; count < 257; ++count) platforms += "platform: at 0,0\n";
  std::string huge;
  for (int row = 0; row < 1001; ++row) huge += std::string(4000, '.') + "\n";
  const std::vector<std::pair<std::string, std::string>> cases{
      {" \n\n", "empty"},
      {"title: A\n", "empty"},
      {"P.\n#?", "line 2: unknown tile \"?\" in column 2"},
      {"Pé", "\"é\""},
      {"PP", "second spawn"},
      {"colour: red\nP", "\"colour\" is not a header"},
      {"P\ntitle: A", "before the grid"},
      {"tune: nope\nP", "\"nope\""},
      {"platform: at 0,0 speed 31\nP", "speed"},
      {"platform: 2x1 at 0,0\nP", "leaves the level"},
      {"platform: solid\nP", "needs a place"},
      {platforms + "P", "256"},
      {std::string(4097, '.'), "4096"},
      {huge, "4 million"},
  };
  for (const auto& [text, message] : cases)
    EXPECT_NE(parseLevel(text).error.find(message), std::string::npos) << parseLevel(text).error;
}

}  // namespace
}  // namespace coyote::test
