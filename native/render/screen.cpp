#include "screen.hpp"

#include <SDL.h>

namespace coyote::render {
namespace {

/// SDL keeps its queue from frame to frame, and allocates whenever a frame is busier than any before it.
void reserveQueue(SDL_Renderer* renderer) {
  constexpr SDL_FRect nothing{};
  for (int command = 0; command < Screen::queuedRectangles; ++command) SDL_RenderFillRectF(renderer, &nothing);
  SDL_RenderFlush(renderer);
}

}  // namespace

bool Screen::open(int width, int height, bool accelerated) {
  window_ = {width, height};
  if (accelerated && renderer_ != nullptr && surface_ == nullptr) {
    SDL_RenderSetViewport(renderer_, nullptr);
    return true;
  }
  close();
  if (!accelerated) {
    surface_ = SDL_CreateRGBSurfaceWithFormat(0, width, height, 32, SDL_PIXELFORMAT_RGBA32);
    if (surface_ != nullptr) renderer_ = SDL_CreateSoftwareRenderer(surface_);
  } else {
    renderer_ = SDL_CreateRenderer(&window_, -1, SDL_RENDERER_ACCELERATED);
    if (renderer_ != nullptr) reserveQueue(renderer_);
  }
  if (renderer_ == nullptr) close();
  return renderer_ != nullptr;
}

void Screen::close() {
  if (renderer_ != nullptr) SDL_DestroyRenderer(renderer_);
  SDL_FreeSurface(surface_);
  renderer_ = nullptr;
  surface_ = nullptr;
}

void Screen::present() { SDL_RenderPresent(renderer_); }

std::span<const std::uint8_t> Screen::pixels() const {
  if (surface_ == nullptr) return {};
  return {static_cast<const std::uint8_t*>(surface_->pixels), static_cast<std::size_t>(surface_->pitch) * surface_->h};
}

}  // namespace coyote::render
