// coyote_bench LEVEL_FILE INPUTS_FILE: times the packed inputs natively, as `world.run` plays them.
#include <benchmark/benchmark.h>

#include <cstring>
#include <fstream>
#include <sstream>

#include "coyote/world.hpp"

namespace {

std::string contentOf(const char* path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

}  // namespace

int main(int argc, char** argv) {
  benchmark::Initialize(&argc, argv);
  if (argc != 3) return 2;
  const coyote::World fresh = coyote::World::create(coyote::parseLevel(contentOf(argv[1])).value.value()).value.value();
  const std::string bytes = contentOf(argv[2]);
  std::vector<coyote::PackedInput> inputs(bytes.size() / sizeof(coyote::PackedInput));
  std::memcpy(inputs.data(), bytes.data(), inputs.size() * sizeof(coyote::PackedInput));

  // NOLINTNEXTLINE(clang-analyzer-cplusplus.NewDeleteLeaks): the library owns what it registers.
  benchmark::RegisterBenchmark("run", [&](benchmark::State& timer) {
    coyote::World world = fresh;
    while (timer.KeepRunning()) {
      world.restore(fresh.state());
      for (const coyote::PackedInput input : inputs) world.stepPacked(input);
      benchmark::DoNotOptimize(world.state());
    }
  });
  benchmark::RunSpecifiedBenchmarks();
}
