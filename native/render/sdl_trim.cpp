// SDL reaches all of itself through start-up calls and tables, so the linker keeps windows, events and hundreds
// of blitters that Coyote never uses. Each COYOTE_WITHOUT below replaces one such way in, through the linker's --wrap
// (CMakeLists.txt reads the names from this file), and what lay behind it is dropped. In WebAssembly a pointer is an
// int, and a wrong count of arguments is a link error.
#include <SDL2/SDL_assert.h>

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses, readability-named-parameter)
#define COYOTE_WITHOUT(name, result, arguments, value) \
  extern "C" result __wrap_##name arguments { return value; }

// Vertical sync, which the page's frames have already, and the clock that SDL would imitate it with.
COYOTE_WITHOUT(SDL_GL_SetSwapInterval, int, (int), 0)
COYOTE_WITHOUT(SDL_GL_GetSwapInterval, int, (), 0)
COYOTE_WITHOUT(SDL_GL_SwapWindowWithResult, int, (int), 0)
COYOTE_WITHOUT(SDL_GetWindowDisplayIndex, int, (int), 0)
COYOTE_WITHOUT(SDL_GetDesktopDisplayMode, int, (int, int), -1)
COYOTE_WITHOUT(SDL_GetTicks, int, (), 0)
COYOTE_WITHOUT(SDL_Delay, void, (int), )

// The rest of a window, of which sdl_window.cpp has what is needed. In software, Coyote draws to a surface.
COYOTE_WITHOUT(SDL_GetWindowData, int, (int, int), 0)
COYOTE_WITHOUT(SDL_SetWindowData, int, (int, int, int), 0)
COYOTE_WITHOUT(SDL_GetWindowFromID, int, (int), 0)
COYOTE_WITHOUT(SDL_GetWindowPixelFormat, int, (int), 0)
COYOTE_WITHOUT(SDL_RecreateWindow, int, (int, int), 0)
COYOTE_WITHOUT(SDL_GL_SetAttribute, int, (int, int), 0)
COYOTE_WITHOUT(SDL_GL_ExtensionSupported, int, (int), 0)
COYOTE_WITHOUT(SDL_HasWindowSurface, int, (int), 0)
COYOTE_WITHOUT(SDL_GetWindowSurface, int, (int), 0)
COYOTE_WITHOUT(SDL_UpdateWindowSurface, int, (int), -1)
COYOTE_WITHOUT(SDL_DestroyWindowSurface, int, (int), -1)
COYOTE_WITHOUT(SDL_GetWindowSizeInPixels, void, (int, int, int), )

// Lines, points, textures and blits, which Coyote never draws, and blending in software, which blend.cpp does.
COYOTE_WITHOUT(SDL_UpperBlit, int, (int, int, int, int), -1)
COYOTE_WITHOUT(SDL_RLESurface, int, (int), -1)
COYOTE_WITHOUT(SDL_UnRLESurface, void, (int, int), )
COYOTE_WITHOUT(SDL_BlendFillRects, int, (int, int, int, int, int, int, int, int), -1)
COYOTE_WITHOUT(SDL_CreateRGBSurface, int, (int, int, int, int, int, int, int, int), 0)
COYOTE_WITHOUT(SDL_CreateRGBSurfaceFrom, int, (int, int, int, int, int, int, int, int, int), 0)
COYOTE_WITHOUT(SDL_sinf, float, (float), 0)
COYOTE_WITHOUT(SDL_cosf, float, (float), 0)
COYOTE_WITHOUT(SDL_atan2f, float, (float, float), 0)
COYOTE_WITHOUT(SDL_SW_FillTriangle, int, (int, int, int, int, int, int, int, int), -1)
COYOTE_WITHOUT(SDL_BlendLines, int, (int, int, int, int, int, int, int, int), -1)
COYOTE_WITHOUT(SDL_BlendPoints, int, (int, int, int, int, int, int, int, int), -1)
COYOTE_WITHOUT(SDL_DrawLines, int, (int, int, int, int), -1)
COYOTE_WITHOUT(SDL_DrawPoints, int, (int, int, int, int), -1)
COYOTE_WITHOUT(SDL_SW_BlitTriangle, int, (int, int, int, int, int, int, int, int, int, int, int), -1)
COYOTE_WITHOUT(SDL_UpperBlitScaled, int, (int, int, int, int), -1)
COYOTE_WITHOUT(SDL_PrivateUpperBlitScaled, int, (int, int, int, int, int), -1)
COYOTE_WITHOUT(SDL_ConvertPixels, int, (int, int, int, int, int, int, int, int), -1)
COYOTE_WITHOUT(SDLgfx_rotateSurface, int, (int, double, int, int, int, int, double, double, int), 0)
COYOTE_WITHOUT(SDLgfx_rotozoomSurfaceSizeTrig, void, (int, int, double, int, int, int, int), )

// Messages that nobody reads, which bring in printf.
COYOTE_WITHOUT(SDL_SetError, int, (int, int), -1)
COYOTE_WITHOUT(SDL_Error, int, (int), -1)
COYOTE_WITHOUT(SDL_GetError, const char*, (), "")
COYOTE_WITHOUT(SDL_ReportAssertion, int, (int, int, int, int), SDL_ASSERTION_IGNORE)

// Hints, none of which is set. A renderer that is made without naming one batches its work.
COYOTE_WITHOUT(SDL_GetHint, int, (int), 0)
COYOTE_WITHOUT(SDL_SetHint, int, (int, int), 0)
COYOTE_WITHOUT(SDL_GetHintBoolean, int, (int, int fallback), fallback)
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses, readability-named-parameter)
