add_library(coyote_render STATIC actor.cpp camera.cpp effects.cpp overlays.cpp painter.cpp scenery.cpp screen.cpp
  triangle.cpp view.cpp)
set_target_properties(coyote_render PROPERTIES UNITY_BUILD ON)
target_include_directories(coyote_render PUBLIC .)
target_compile_options(coyote_render PRIVATE -Os --use-port=sdl2 -Wall -Wextra -Wshadow)
target_link_libraries(coyote_render PUBLIC coyote_core)

set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS sdl_trim.cpp)
file(READ sdl_trim.cpp trim)
string(REGEX MATCHALL "(\nCOYOTE_WITHOUT\\(|__wrap_)[A-Za-z][A-Za-z0-9_]+" wraps "${trim}")
list(TRANSFORM wraps REPLACE "^(\nCOYOTE_WITHOUT\\(|__wrap_)" "LINKER:--wrap=")
add_library(coyote_sdl_trim OBJECT sdl_trim.cpp)
target_compile_options(coyote_sdl_trim PRIVATE -Oz)
target_link_libraries(coyote_render INTERFACE $<TARGET_OBJECTS:coyote_sdl_trim>)
add_dependencies(coyote_render coyote_sdl_trim)
target_link_options(coyote_render PUBLIC --use-port=sdl2 LINKER:--fatal-warnings -sGL_SUPPORT_AUTOMATIC_ENABLE_EXTENSIONS=0
  -sGL_POOL_TEMP_BUFFERS=0 -sGL_WORKAROUND_SAFARI_GETCONTEXT_BUG=0 ${wraps})
