#pragma once

struct SDL_Surface;
struct SDL_Vertex;

namespace coyote::render {

/// Blends a triangle of `a`'s colour, with each corner's own alpha, onto an opaque RGBA surface.
/// SDL's software renderer can too, but it moves corners to whole pixels and allocates a surface for each triangle.
void fillTriangle(const SDL_Surface& surface, const SDL_Vertex& a, const SDL_Vertex& b, const SDL_Vertex& c);

}  // namespace coyote::render
