# The two WebAssembly modules. The tick is compiled for speed, and everything around it for size.
target_compile_options(coyote_core PRIVATE -O3)
target_compile_options(coyote_analysis PRIVATE -Os)
add_subdirectory(../render render)

add_library(coyote_bindings OBJECT jumps.cpp tables.cpp world.cpp)
target_compile_options(coyote_bindings PRIVATE -Os)
target_link_libraries(coyote_bindings PUBLIC coyote_analysis)

function(coyote_module name source)
  add_executable(${name} ${source})
  set_target_properties(${name} PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
  target_compile_options(${name} PRIVATE -Os)
  target_link_libraries(${name} PRIVATE coyote_bindings embind)
  # web/engine compiles the module and hands it over, so the glue needs no loader for any environment.
  target_link_options(${name} PRIVATE -Os --no-entry -Wno-version-check "SHELL:--emit-tsd ${name}.d.ts"
    -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm,canvas -sDYNAMIC_EXECUTION=0
    -sEMBIND_AOT -sFILESYSTEM=0 -sMALLOC=emmalloc -sALLOW_MEMORY_GROWTH -sINITIAL_HEAP=1MB -sSTACK_SIZE=256KB
    -sTEXTDECODER=2 ${ARGN})
endfunction()

coyote_module(headless search.cpp -sEXPORTED_RUNTIME_METHODS=HEAPF64)
coyote_module(playground view.cpp -sEXPORTED_RUNTIME_METHODS=HEAPF64,specialHTMLTargets)
target_link_libraries(playground PRIVATE coyote_render)
