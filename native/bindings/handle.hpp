// The shapes in which worlds and numbers cross to JavaScript.
#pragma once

#include <emscripten/bind.h>

#include <array>
#include <cstring>
#include <optional>
#include <string>
#include <vector>

#include "coyote/world.hpp"
#include "readout.hpp"
#include "world/text.hpp"

namespace coyote::bindings {

/// A view of the module's memory, which is good until the next call into the module.
EMSCRIPTEN_DECLARE_VAL_TYPE(Numbers);

template <class Container>
Numbers viewOf(const Container& numbers) {
  return Numbers(emscripten::val(emscripten::typed_memory_view(numbers.size(), numbers.data())));
}

/// A typed array comes in as its bytes, which embind copies in one go.
template <class T>
std::vector<T> arrayFrom(const std::string& bytes) {
  std::vector<T> values(bytes.size() / sizeof(T));
  if (!values.empty()) std::memcpy(values.data(), bytes.data(), values.size() * sizeof(T));
  return values;
}

/// Parameters come in as one double each, in the table's order. One that is out of range keeps its default.
inline Parameters parametersFrom(const std::string& bytes) {
  const std::vector<double> values = arrayFrom<double>(bytes);
  static constexpr Parameters initial;
  Parameters parameters = initial;
  for (std::size_t index = 0; index < std::min(values.size(), parameterFields().size()); ++index) {
    if (parameterFields()[index].accepts(values[index])) parameterFields()[index].set(parameters, values[index]);
  }
  return parameters;
}

/// They go out likewise.
Numbers numbersOf(const Parameters& parameters);

/// Each edit comes in as a column, a row and a character of level text. It returns what is wrong, or an empty string.
inline std::string readTileEdits(const std::string& bytes, std::vector<TileEdit>& edits) {
  for (const auto& [column, row, symbol] : arrayFrom<std::array<int, 3>>(bytes)) {
    const std::optional<Tile> tile = symbol < 128 ? tileFor(static_cast<char>(symbol)) : std::nullopt;
    if (!tile)
      return join(
          {"Unknown tile at ", std::to_string(column), ",", std::to_string(row), ". The tiles are ", tileSymbols});
    edits.push_back({{column, row}, *tile});
  }
  return {};
}

/// It starts empty, and `open` fills it or says why not.
struct Handle {
  std::optional<World> slot;
  Readout readout{};

  [[nodiscard]] World& world() { return *slot; }
  [[nodiscard]] const World& world() const { return *slot; }
  void publish();
};

// Worlds, logs and views cross as their addresses, because embind's classes would add 4 kB to an embed.
using Address = std::size_t;

template <class T = Handle>
T& at(Address address) {
  return *reinterpret_cast<T*>(address);  // NOLINT(performance-no-int-to-ptr)
}

template <class T>
Address create() {
  return reinterpret_cast<Address>(new T());
}

template <class T>
void destroy(Address address) {
  delete &at<T>(address);
}

/// Binds `function`, with an address in place of its first argument.
template <auto function, class Result, class T, class... Rest>
void bindByAddress(const char* name, Result (* /*function*/)(T&, Rest...)) {
  emscripten::function(
      name, +[](Address address, Rest... rest) { return function(at<T>(address), rest...); });
}
template <auto function>
void bindByAddress(const char* name) {
  bindByAddress<function>(name, function);
}

}  // namespace coyote::bindings
