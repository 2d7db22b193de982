cmake_minimum_required(VERSION 3.21)
project(coyote VERSION 0.1.0 LANGUAGES CXX)

option(COYOTE_TESTS "Build the native tests" OFF)
option(COYOTE_BENCHMARKS "Build the native benchmark and the soak test" OFF)
option(COYOTE_FUZZERS "Build the libFuzzer targets (clang only)" OFF)
option(COYOTE_SANITIZE "Build under ASan and UBSan, where the compiler has them" OFF)
include(GNUInstallDirs)
include(CMakePackageConfigHelpers)
if(COYOTE_SANITIZE)
  include(tests/native/sanitizers.cmake)
endif()

function(coyote_library name)
  list(TRANSFORM ARGN PREPEND native/${name}/ OUTPUT_VARIABLE sources)
  add_library(coyote_${name} STATIC ${sources})
  add_library(coyote::${name} ALIAS coyote_${name})
  # One translation unit lets the compiler inline a whole tick.
  set_target_properties(coyote_${name} PROPERTIES EXPORT_NAME ${name} UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
  target_compile_features(coyote_${name} PUBLIC cxx_std_20)
  target_include_directories(coyote_${name} PUBLIC
    $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/native/${name}> $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)
  if(MSVC)
    target_compile_options(coyote_${name} PRIVATE /fp:strict /utf-8)
  else()
    # A fused multiply-add rounds differently, and every build must give the same bits.
    # The motor is a template, which a game compiles itself, so it gets that flag too.
    target_compile_options(coyote_${name} PUBLIC $<$<COMPILE_LANGUAGE:CXX>:-ffp-contract=off> PRIVATE -fno-fast-math -Wall -Wextra -Wshadow)
  endif()
endfunction()

coyote_library(core tables/modifiers.cpp tables/needs.cpp tables/parameters.cpp tables/presets.cpp tables/rules.cpp tables/state.cpp
  body/carry.cpp body/ladders.cpp body/level.cpp body/platform.cpp body/rays.cpp body/relocation.cpp body/scene.cpp body/stance.cpp body/swept_moves.cpp
  body/area_index.cpp body/ledges.cpp body/walls.cpp
  world/encounters.cpp world/zones.cpp world/zone_text.cpp world/controller.cpp world/level_grid.cpp world/level_header.cpp world/level_text.cpp world/log.cpp
  world/respawn.cpp world/triggers.cpp world/world.cpp world/overrides.cpp world/player.cpp)
# These two stay apart, so that the tick is compiled as it would be without them, and only their users link them.
set_source_files_properties(native/core/world/overrides.cpp native/core/world/player.cpp PROPERTIES SKIP_UNITY_BUILD_INCLUSION ON)
coyote_library(analysis measure/design.cpp measure/moves.cpp measure/results.cpp
  search/bound.cpp search/course.cpp search/envelope.cpp search/footing.cpp search/grain.cpp search/holds.cpp
  search/ledge_map.cpp search/leeway_search.cpp search/line_up.cpp search/modelled.cpp search/mutator.cpp search/presses.cpp
  search/recovery.cpp search/search.cpp search/timing.cpp search/windows.cpp)
target_link_libraries(coyote_analysis PUBLIC coyote_core)

install(TARGETS coyote_core coyote_analysis EXPORT coyote)
install(DIRECTORY native/core/coyote native/analysis/coyote TYPE INCLUDE)
# The public headers include these by paths that work both here and beside them.
install(DIRECTORY native/core/tables native/core/motor DESTINATION ${CMAKE_INSTALL_INCLUDEDIR}/coyote
  PATTERN *.cpp EXCLUDE PATTERN games.hpp EXCLUDE)
install(EXPORT coyote NAMESPACE coyote:: FILE coyoteConfig.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/coyote)
write_basic_package_version_file(coyoteConfigVersion.cmake COMPATIBILITY AnyNewerVersion)
install(FILES ${PROJECT_BINARY_DIR}/coyoteConfigVersion.cmake DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/coyote)

if(EMSCRIPTEN AND PROJECT_IS_TOP_LEVEL)
  add_subdirectory(native/bindings)
endif()
if(COYOTE_TESTS OR COYOTE_BENCHMARKS OR COYOTE_FUZZERS)
  enable_testing()
  add_subdirectory(tests/native)
endif()
