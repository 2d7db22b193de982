#pragma once

#include <cstdint>
#include <span>

#include "sdl_window.hpp"

struct SDL_Renderer;
struct SDL_Surface;

namespace coyote::render {

/// SDL's renderer: on WebGL, or in software into pixels that the page copies to its canvas.
class Screen {
 public:
  /// How many SDL can be given at once, with no allocation.
  static constexpr int queuedRectangles = 4096;

  Screen() = default;
  Screen(const Screen&) = delete;
  Screen& operator=(const Screen&) = delete;
  ~Screen() { close(); }

  /// Opens or resizes. Returns whether it could.
  bool open(int width, int height, bool accelerated);
  void close();
  void present();

  /// Null while closed.
  [[nodiscard]] SDL_Renderer* renderer() const { return renderer_; }
  /// Null unless in software.
  [[nodiscard]] const SDL_Surface* surface() const { return surface_; }
  /// RGBA. Empty unless in software.
  [[nodiscard]] std::span<const std::uint8_t> pixels() const;

 private:
  SDL_Window window_;
  SDL_Surface* surface_ = nullptr;
  SDL_Renderer* renderer_ = nullptr;
};

}  // namespace coyote::render
