// SDL reaches all of itself through start-up calls and tables, so the linker keeps audio, joysticks, YUV and hundreds
// of blitters that Coyote never uses. Each COYOTE_WITHOUT below replaces one such way in, through the linker's --wrap
// (CMakeLists.txt reads the names from this file), and what lay behind it is dropped. In WebAssembly a pointer is an
// int, and a wrong count of arguments is a link error.
#include <GLES2/gl2.h>

#include <array>
#include <cstring>

// NOLINTBEGIN(bugprone-reserved-identifier, bugprone-macro-parentheses, readability-named-parameter)
#define COYOTE_WITHOUT(name, result, arguments, value) \
  extern "C" result __wrap_##name arguments { return value; }

// Other subsystems. The page owns input, sound and time, so SDL also adds no listener to the host page.
COYOTE_WITHOUT(SDL_Init, int, (int), 0)
COYOTE_WITHOUT(SDL_InitSubSystem, int, (int), 0)
COYOTE_WITHOUT(SDL_QuitSubSystem, void, (int), )
COYOTE_WITHOUT(SDL_KeyboardInit, int, (), 0)
COYOTE_WITHOUT(SDL_MouseInit, int, (), 0)
COYOTE_WITHOUT(SDL_MouseQuit, void, (), )
COYOTE_WITHOUT(SDL_TouchQuit, void, (), )
COYOTE_WITHOUT(SDL_SetKeyboardFocus, void, (int), )
COYOTE_WITHOUT(SDL_SetMouseFocus, void, (int), )
COYOTE_WITHOUT(SDL_StartTextInput, void, (), )
COYOTE_WITHOUT(SDL_GestureProcessEvent, void, (int), )
COYOTE_WITHOUT(SDL_PeepEvents, int, (int, int, int, int, int), 0)
COYOTE_WITHOUT(SDL_FilterEvents, void, (int, int), )
COYOTE_WITHOUT(Emscripten_RegisterEventHandlers, void, (int), )
COYOTE_WITHOUT(Emscripten_UnregisterEventHandlers, void, (int), )
COYOTE_WITHOUT(Emscripten_InitMouse, void, (), )
COYOTE_WITHOUT(Emscripten_FiniMouse, void, (), )
COYOTE_WITHOUT(emscripten_request_fullscreen_strategy, int, (int, int, int), -1)
COYOTE_WITHOUT(emscripten_exit_fullscreen, int, (), -1)
COYOTE_WITHOUT(emscripten_set_window_title, void, (int), )
COYOTE_WITHOUT(eglSwapInterval, int, (int, int), 1)

// A window's own framebuffer. In software, Coyote draws to a surface.
COYOTE_WITHOUT(Emscripten_CreateWindowFramebuffer, int, (int, int, int, int, int), -1)
COYOTE_WITHOUT(Emscripten_UpdateWindowFramebuffer, int, (int, int, int, int), -1)
COYOTE_WITHOUT(SDL_GetWindowSurface, int, (int), 0)

// Special cases of blitting. With none on offer, SDL takes its one general blitter.
COYOTE_WITHOUT(SDL_CalculateBlit0, int, (int), 0)
COYOTE_WITHOUT(SDL_CalculateBlit1, int, (int), 0)
COYOTE_WITHOUT(SDL_CalculateBlitA, int, (int), 0)
COYOTE_WITHOUT(SDL_CalculateBlitN, int, (int), 0)
COYOTE_WITHOUT(SDL_RLESurface, int, (int), -1)
COYOTE_WITHOUT(SDL_UnRLESurface, void, (int, int), )
extern "C" {
std::array<int, 5>
    SDL_GeneratedBlitFuncTable{};  // Only the row that ends it. Data cannot be wrapped, but this is found first.
}

// Lines, points and textures, which Coyote never draws, and triangles in software, which triangle.cpp fills.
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
COYOTE_WITHOUT(SDL_LogInfo, void, (int, int, int), )
COYOTE_WITHOUT(SDL_LogError, void, (int, int, int), )
COYOTE_WITHOUT(SDL_LogDebug, void, (int, int, int), )
COYOTE_WITHOUT(SDL_LogWarn, void, (int, int, int), )
COYOTE_WITHOUT(SDL_getenv, int, (int), 0)

/// The functions that SDL's GLES2 renderer asks for. Emscripten's own lookup keeps all of WebGL.
extern "C" void* __wrap_eglGetProcAddress(const char* name) {
  struct Entry {
    const char* name;
    void* function;
  };
#define COYOTE_GL(function) \
  Entry { #function, reinterpret_cast < void*>(function) }
  static const std::array entries{COYOTE_GL(glActiveTexture),
                                  COYOTE_GL(glAttachShader),
                                  COYOTE_GL(glBindAttribLocation),
                                  COYOTE_GL(glBindBuffer),
                                  COYOTE_GL(glBindFramebuffer),
                                  COYOTE_GL(glBindTexture),
                                  COYOTE_GL(glBlendEquationSeparate),
                                  COYOTE_GL(glBlendFuncSeparate),
                                  COYOTE_GL(glBufferData),
                                  COYOTE_GL(glBufferSubData),
                                  COYOTE_GL(glCheckFramebufferStatus),
                                  COYOTE_GL(glClear),
                                  COYOTE_GL(glClearColor),
                                  COYOTE_GL(glCompileShader),
                                  COYOTE_GL(glCreateProgram),
                                  COYOTE_GL(glCreateShader),
                                  COYOTE_GL(glDeleteBuffers),
                                  COYOTE_GL(glDeleteFramebuffers),
                                  COYOTE_GL(glDeleteProgram),
                                  COYOTE_GL(glDeleteShader),
                                  COYOTE_GL(glDeleteTextures),
                                  COYOTE_GL(glDisable),
                                  COYOTE_GL(glDisableVertexAttribArray),
                                  COYOTE_GL(glDrawArrays),
                                  COYOTE_GL(glEnable),
                                  COYOTE_GL(glEnableVertexAttribArray),
                                  COYOTE_GL(glFinish),
                                  COYOTE_GL(glFramebufferTexture2D),
                                  COYOTE_GL(glGenBuffers),
                                  COYOTE_GL(glGenFramebuffers),
                                  COYOTE_GL(glGenTextures),
                                  COYOTE_GL(glGetAttribLocation),
                                  COYOTE_GL(glGetError),
                                  COYOTE_GL(glGetIntegerv),
                                  COYOTE_GL(glGetProgramInfoLog),
                                  COYOTE_GL(glGetProgramiv),
                                  COYOTE_GL(glGetShaderInfoLog),
                                  COYOTE_GL(glGetShaderiv),
                                  COYOTE_GL(glGetString),
                                  COYOTE_GL(glGetUniformLocation),
                                  COYOTE_GL(glLinkProgram),
                                  COYOTE_GL(glPixelStorei),
                                  COYOTE_GL(glReadPixels),
                                  COYOTE_GL(glScissor),
                                  COYOTE_GL(glShaderSource),
                                  COYOTE_GL(glTexImage2D),
                                  COYOTE_GL(glTexParameteri),
                                  COYOTE_GL(glTexSubImage2D),
                                  COYOTE_GL(glUniform1i),
                                  COYOTE_GL(glUniform4f),
                                  COYOTE_GL(glUniformMatrix4fv),
                                  COYOTE_GL(glUseProgram),
                                  COYOTE_GL(glVertexAttribPointer),
                                  COYOTE_GL(glViewport),
                                  COYOTE_GL(glShaderBinary)};
  for (const Entry& entry : entries) {
    if (std::strcmp(entry.name, name) == 0) return entry.function;
  }
  return nullptr;
}
// NOLINTEND(bugprone-reserved-identifier, bugprone-macro-parentheses, readability-named-parameter)
