// The canvas, as the window of SDL's GLES2 renderer. SDL's own would bring displays, input, EGL and a main loop, all of
// which the page has. These replace its functions as those of sdl_trim.cpp do.
#include "sdl_window.hpp"

#include <GLES2/gl2.h>
#include <SDL2/SDL.h>
#include <emscripten/html5_webgl.h>

#include <array>
#include <cstdlib>
#include <string_view>

namespace {

struct Entry {
  std::string_view name;
  void* function;
};

template <class Function>
Entry entry(std::string_view name, Function* function) {
  return {name, reinterpret_cast<void*>(function)};
}

/// SDL checks that each shader has compiled, and with no texture it draws with only one of them.
void getStatus(GLuint /*shader*/, GLenum /*name*/, GLint* value) { *value = GL_TRUE; }

EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handleOf(SDL_GLContext context) {
  return reinterpret_cast<EMSCRIPTEN_WEBGL_CONTEXT_HANDLE>(context);
}

SDL_GLContext contextOf(EMSCRIPTEN_WEBGL_CONTEXT_HANDLE handle) {
  return reinterpret_cast<SDL_GLContext>(handle);  // NOLINT(performance-no-int-to-ptr)
}

}  // namespace

// NOLINTBEGIN(bugprone-reserved-identifier)
extern "C" {

Uint32 __wrap_SDL_GetWindowFlags(SDL_Window* /*window*/) { return SDL_WINDOW_OPENGL | SDL_WINDOW_SHOWN; }

void __wrap_SDL_GetWindowSize(SDL_Window* window, int* width, int* height) {
  *width = window->width;
  *height = window->height;
}

void __wrap_SDL_GL_GetDrawableSize(SDL_Window* window, int* width, int* height) {
  __wrap_SDL_GetWindowSize(window, width, height);
}

int __wrap_SDL_GL_GetAttribute(SDL_GLattr /*attribute*/, int* value) {
  *value = 0;
  return 0;
}

/// The page has made the context already, so the attributes count for nothing.
SDL_GLContext __wrap_SDL_GL_CreateContext(SDL_Window* /*window*/) {
  const EmscriptenWebGLContextAttributes attributes{.majorVersion = 1};
  return contextOf(emscripten_webgl_create_context("#canvas", &attributes));
}

int __wrap_SDL_GL_MakeCurrent(SDL_Window* /*window*/, SDL_GLContext context) {
  return emscripten_webgl_make_context_current(handleOf(context));
}

SDL_GLContext __wrap_SDL_GL_GetCurrentContext() { return contextOf(emscripten_webgl_get_current_context()); }

void __wrap_SDL_GL_DeleteContext(SDL_GLContext context) { emscripten_webgl_destroy_context(handleOf(context)); }

/// Emscripten's own lookup keeps all of WebGL.
void* __wrap_SDL_GL_GetProcAddress(const char* name) {
#define COYOTE_GL(function) entry(#function, function)
  static const std::array entries{
      COYOTE_GL(glAttachShader), COYOTE_GL(glBindAttribLocation), COYOTE_GL(glBindBuffer),
      COYOTE_GL(glBlendEquationSeparate), COYOTE_GL(glBlendFuncSeparate), COYOTE_GL(glBufferData),
      COYOTE_GL(glBufferSubData), COYOTE_GL(glClearColor), COYOTE_GL(glCompileShader), COYOTE_GL(glCreateProgram),
      COYOTE_GL(glCreateShader), COYOTE_GL(glDeleteBuffers), COYOTE_GL(glDeleteProgram), COYOTE_GL(glDeleteShader),
      COYOTE_GL(glDisable), COYOTE_GL(glDisableVertexAttribArray), COYOTE_GL(glDrawArrays), COYOTE_GL(glEnable),
      COYOTE_GL(glEnableVertexAttribArray), COYOTE_GL(glGenBuffers), COYOTE_GL(glGetUniformLocation),
      COYOTE_GL(glLinkProgram), COYOTE_GL(glShaderSource), COYOTE_GL(glUniform1i), COYOTE_GL(glUniformMatrix4fv),
      COYOTE_GL(glUseProgram), COYOTE_GL(glVertexAttribPointer), COYOTE_GL(glViewport), COYOTE_GL(glGetProgramiv),
      entry("glGetShaderiv", getStatus),
      // These are called on starting, to prepare for textures.
      entry(
          "glActiveTexture", +[](GLenum) {}),
      entry(
          "glPixelStorei", +[](GLenum, GLint) {}),
      entry(
          "glGetIntegerv", +[](GLenum, GLint* value) { *value = 0; })};
  for (const Entry& known : entries) {
    if (known.name == name) return known.function;
  }
  // SDL wants an address for every function, even those for textures, clipping and debugging, which it never calls.
  return reinterpret_cast<void*>(std::abort);
}
}
// NOLINTEND(bugprone-reserved-identifier)
