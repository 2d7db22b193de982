add_library(coyote_render STATIC actor.cpp blend.cpp camera.cpp effects.cpp overlays.cpp painter.cpp scenery.cpp
  screen.cpp things.cpp view.cpp zones.cpp)
set_target_properties(coyote_render PROPERTIES UNITY_BUILD ON)
target_include_directories(coyote_render PUBLIC .)
target_compile_options(coyote_render PRIVATE -Oz --use-port=sdl2 -Wall -Wextra -Wshadow)
# These run for each pixel or vertex.
set_source_files_properties(blend.cpp painter.cpp PROPERTIES COMPILE_OPTIONS -Os)
target_link_libraries(coyote_render PUBLIC coyote_core)

# SDL's renderers are compiled here for size, and take the place of those in Emscripten's build of it. They have no YUV
# textures, and their messages name files without the folder, which would publish the path of the builder's home.
enable_language(C)
file(GLOB sdl "$ENV{EM_CACHE}/ports/sdl2/*/src/render")
add_library(coyote_sdl_renderers OBJECT ${sdl}/SDL_render.c ${sdl}/software/SDL_render_sw.c
  ${sdl}/opengles2/SDL_render_gles2.c ${sdl}/opengles2/SDL_shaders_gles2.c)
target_compile_options(coyote_sdl_renderers PRIVATE -Oz -flto --use-port=sdl2 -fwrapv-pointer -w
  -DSDL_HAVE_YUV=0 -DSDL_ASSERT_LEVEL=0 -D__FILE__=__FILE_NAME__ -include ${CMAKE_CURRENT_SOURCE_DIR}/sdl_renderers.h)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sdl_trim.cpp sdl_window.cpp)
file(READ sdl_trim.cpp trim)
file(READ sdl_window.cpp window)
string(REGEX MATCHALL "(\nCOYOTE_WITHOUT\\(|__wrap_)[A-Za-z][A-Za-z0-9_]+" wraps "${trim}${window}")
list(REMOVE_DUPLICATES wraps)
list(TRANSFORM wraps REPLACE "^(\nCOYOTE_WITHOUT\\(|__wrap_)" "LINKER:--wrap=")
add_library(coyote_sdl_trim OBJECT sdl_trim.cpp sdl_window.cpp)
# Without LTO, --use-port would build SDL a second time. Its headers are in Emscripten's sysroot already.
target_compile_options(coyote_sdl_trim PRIVATE -Oz)
target_compile_features(coyote_sdl_trim PRIVATE cxx_std_20)
target_link_libraries(coyote_render INTERFACE $<TARGET_OBJECTS:coyote_sdl_trim> $<TARGET_OBJECTS:coyote_sdl_renderers>)
add_dependencies(coyote_render coyote_sdl_trim coyote_sdl_renderers)
target_link_options(coyote_render PUBLIC --use-port=sdl2 LINKER:--fatal-warnings -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0 -sGL_TRACK_ERRORS=0 -sGL_SUPPORT_SIMPLE_ENABLE_EXTENSIONS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 ${wraps})
