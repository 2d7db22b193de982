// A run that a script has written out, for a native program to play.
#pragma once

#include <cstring>
#include <fstream>
#include <sstream>

#include "coyote/world.hpp"

namespace coyote::test {

inline std::string contentOf(const std::string& path) {
  std::ostringstream content;
  content << std::ifstream(path, std::ios::binary).rdbuf();
  return content.str();
}

inline World worldFromFile(const char* path, const Parameters& parameters = {}) {
  return World::create(parseLevel(contentOf(path)).value.value(), parameters).value.value();
}

inline std::vector<PackedInput> inputsFromFile(const char* path) {
  const std::string bytes = contentOf(path);
  std::vector<PackedInput> inputs(bytes.size() / sizeof(PackedInput));
  std::memcpy(inputs.data(), bytes.data(), inputs.size() * sizeof(PackedInput));
  return inputs;
}

}  // namespace coyote::test
