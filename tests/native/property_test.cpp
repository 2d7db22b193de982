#include "fixtures.hpp"
#include "property/checks.hpp"

namespace coyote::test {

TEST(Property, SweptNeverBreaksARule) {
  std::size_t ticks = 0;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    const property::Case run = property::randomCase(seed, Mover::swept);
    const property::Verdict verdict = property::check(run);
    ticks += verdict.ticks;
    ASSERT_FALSE(verdict.violation) << verdict.violation->what << ". For a small case as a link: npm run soak -- 1000 "
                                    << seed;
  }
  EXPECT_GT(ticks, 350'000U);
}

TEST(Property, TheChecksCatchTheSteppedMoverAndShrinkTheCase) {
  std::uint64_t seed = 0;
  while (seed < 100 && property::check(property::randomCase(seed, Mover::stepped)).ticks % 1000 < 20) ++seed;
  const property::Case run = property::randomCase(seed, Mover::stepped);
  ASSERT_TRUE(property::check(run).violation);
  const property::Case small = property::shrink(run);
  EXPECT_EQ(property::check(small).violation.value().what, property::check(run).violation.value().what);
  EXPECT_LT(small.inputs.size(), property::check(run).ticks);
}

}  // namespace coyote::test
