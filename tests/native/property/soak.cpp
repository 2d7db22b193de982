// coyote_soak MOVER TICKS FIRST_SEED: runs the property checks, and prints one line of JSON.
#include <iostream>
#include <map>

#include "checks.hpp"

int main(int argc, char** argv) {
  using namespace coyote;
  if (argc != 4) return 2;
  const Mover mover = std::string_view(argv[1]) == "stepped" ? Mover::stepped : Mover::swept;
  const std::uint64_t wanted = std::strtoull(argv[2], nullptr, 10);
  std::uint64_t ticks = 0;
  std::uint64_t runs = 0;
  std::map<std::string_view, int> violations;
  std::string example = "null";
  for (std::uint64_t seed = std::strtoull(argv[3], nullptr, 10); ticks < wanted; ++seed) {
    const property::Case run = property::randomCase(seed, mover);
    const property::Verdict verdict = property::check(run);
    ticks += verdict.ticks;
    runs += verdict.ticks > 0 ? 1 : 0;
    if (!verdict.violation) continue;
    if (violations.empty()) example = property::shrink(run).json();
    ++violations[verdict.violation->what];
  }
  std::cout << "{\"ticks\":" << ticks << ",\"runs\":" << runs << ",\"violations\":{";
  for (const auto& [what, count] : violations)
    std::cout << (what == violations.begin()->first ? "\"" : ",\"") << what << "\":" << count;
  std::cout << "},\"example\":" << example << "}\n";
}
