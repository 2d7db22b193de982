// Counts the playground module's allocations, through the linker's --wrap, so that a test can see that play makes none.
#include <emscripten/bind.h>

#include <cstddef>

namespace {

unsigned allocations = 0;

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {
void* __real_malloc(std::size_t size);
void* __real_calloc(std::size_t count, std::size_t size);
void* __real_realloc(void* block, std::size_t size);

void* __wrap_malloc(std::size_t size) {
  ++allocations;
  return __real_malloc(size);
}

void* __wrap_calloc(std::size_t count, std::size_t size) {
  ++allocations;
  return __real_calloc(count, size);
}

void* __wrap_realloc(void* block, std::size_t size) {
  ++allocations;
  return __real_realloc(block, size);
}
}
// NOLINTEND(bugprone-reserved-identifier)

EMSCRIPTEN_BINDINGS(allocations) {
  emscripten::function(
      "allocations", +[] { return allocations; });
}
