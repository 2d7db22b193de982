# The WebAssembly modules. The tick is compiled for speed, and everything around it for size.
target_compile_options(coyote_core PUBLIC -flto PRIVATE -O3)
target_compile_options(coyote_analysis PRIVATE -Oz)

# Compiles some of a library's files with another option. They are one translation unit, since reading the headers
# takes most of a small file's time, and CMake leaves a file with its own options out of a unity build.
function(compile_apart library option)
  list(TRANSFORM ARGN PREPEND ${PROJECT_SOURCE_DIR}/native/${library}/ OUTPUT_VARIABLE files)
  set_source_files_properties(${files} TARGET_DIRECTORY coyote_${library} PROPERTIES HEADER_FILE_ONLY ON SKIP_UNITY_BUILD_INCLUSION ON)
  list(TRANSFORM files REPLACE ".+" "#include \"\\0\"\n")
  list(JOIN files "" includes)
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/${library}_apart.cpp)
  file(CONFIGURE OUTPUT ${unit} CONTENT "${includes}")
  target_sources(coyote_${library} PRIVATE ${unit})
  set_source_files_properties(${unit} TARGET_DIRECTORY coyote_${library} PROPERTIES COMPILE_OPTIONS ${option})
endfunction()

compile_apart(core -Oz tables/modifiers.cpp world/encounters.cpp world/zones.cpp body/area_index.cpp body/ledges.cpp world/zone_text.cpp body/carry.cpp body/ladders.cpp body/level.cpp body/relocation.cpp body/stance.cpp
  tables/needs.cpp tables/parameters.cpp tables/presets.cpp tables/rules.cpp tables/state.cpp
  world/level_header.cpp world/level_text.cpp world/log.cpp world/respawn.cpp world/world.cpp)
compile_apart(analysis -O2 search/bound.cpp search/course.cpp search/grain.cpp search/ledge_map.cpp search/leeway_search.cpp
  search/presses.cpp search/search.cpp search/windows.cpp)
add_subdirectory(../render render)

add_library(coyote_bindings OBJECT jumps.cpp level.cpp log.cpp step.cpp world.cpp)
set_source_files_properties(step.cpp PROPERTIES COMPILE_OPTIONS -O2)
set_target_properties(coyote_bindings PROPERTIES UNITY_BUILD ON)
target_compile_options(coyote_bindings PRIVATE -Oz)
target_link_libraries(coyote_bindings PUBLIC coyote_analysis)

function(link_module name exports)
  # web/engine compiles the module and hands it over, so the glue needs no loader for any environment.
  target_link_options(${name} PRIVATE -Oz --no-entry -Wno-version-check "SHELL:--emit-tsd ${name}.d.ts"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sDYNAMIC_EXECUTION=0
    -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=256KB
    # Binaryen would fold the rare rules into the tick, which slows it.
    -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100
    -sPOLYFILL=0 -sWASM_BIGINT=0 -sTEXTDECODER=2 -sMIN_SAFARI_VERSION=160400 -sEXPORTED_RUNTIME_METHODS=${exports})
endfunction()

function(coyote_module name exports)
  add_executable(${name} ${ARGN} $<TARGET_OBJECTS:coyote_bindings>)
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD ON)
  target_compile_options(${name} PRIVATE -Oz)
  target_link_libraries(${name} PRIVATE coyote_analysis embind)
  link_module(${name} ${exports})
endfunction()

coyote_module(headless HEAPF64 no_printf.cpp)
target_link_options(headless PRIVATE LINKER:--wrap=siprintf)
# A search has a module of its own: it loads on use, and the memory that it grows is never a game's.
coyote_module(solver HEAPF64 course.cpp paths.cpp results.cpp search.cpp timing.cpp)
# So has a fit, which runs the motor on a body of its own.
set(fit descent.cpp fit.cpp jumps.cpp optimiser.cpp phases.cpp recording.cpp running.cpp steering.cpp)
list(TRANSFORM fit PREPEND ../analysis/fit/)
add_library(coyote_fit STATIC ${fit})
set_target_properties(coyote_fit PROPERTIES UNITY_BUILD ON)
target_compile_options(coyote_fit PRIVATE -O2)
target_link_libraries(coyote_fit PRIVATE coyote_analysis)
coyote_module(fitter HEAPF64 fit.cpp)
target_link_libraries(fitter PRIVATE coyote_fit)
# Tracking needs nothing of the core, and is the one module with SIMD.
set(track backdrop.cpp camera.cpp character.cpp colours.cpp image.cpp landmark.cpp look.cpp tracker.cpp)
list(TRANSFORM track PREPEND ../analysis/track/)
add_executable(tracker track.cpp ${track})
set_target_properties(tracker PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} UNITY_BUILD ON UNITY_BUILD_BATCH_SIZE 0)
target_compile_features(tracker PRIVATE cxx_std_20)
target_include_directories(tracker PRIVATE ../analysis)
target_compile_options(tracker PRIVATE -O2 -msimd128 -fno-exceptions -Wall -Wextra -Wshadow)
link_module(tracker HEAPF64,HEAPU8)
# Only the command loads this one, to write the traces that a port is checked against.
coyote_module(recorder HEAPF64 recorder.cpp)
# For somebody's game. With the module inside its glue, no bundler has a URL to lose, and it starts with no waiting.
coyote_module(game HEAPF64 game.cpp game_solids.cpp game_view.cpp no_printf.cpp paths.cpp
  ../render/actor.cpp ../render/camera.cpp)
target_link_options(game PRIVATE LINKER:--wrap=siprintf -sSINGLE_FILE -sWASM_ASYNC_COMPILATION=0
  -sINCOMING_MODULE_JS_API=[])
coyote_module(playground HEAPF64,specialHTMLTargets allocations.cpp no_printf.cpp paths.cpp results.cpp view.cpp)
# A Worker draws with it too, to make a GIF.
target_link_options(playground PRIVATE -sENVIRONMENT=web,worker LINKER:--wrap=malloc,--wrap=calloc,--wrap=realloc,--wrap=siprintf)
# Every embed downloads this one, so Binaryen goes on until it gets no smaller.
target_link_options(playground PRIVATE -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=100,--converge)
target_link_libraries(playground PRIVATE coyote_render)

# The build runs this in Node, to write the TypeScript tables.
add_executable(describe describe.cpp)
set_target_properties(describe PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR} SUFFIX .cjs)
target_link_libraries(describe PRIVATE coyote_analysis)
target_compile_options(describe PRIVATE -O1)
target_link_options(describe PRIVATE -O1 -Wno-version-check -sENVIRONMENT=node -sFILESYSTEM=0 -sMALLOC=emmalloc)
