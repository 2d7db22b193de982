cmake_minimum_required(VERSION 3.21)
project(game CXX)

if(COYOTE_SOURCE)
  include(FetchContent)
  FetchContent_Declare(coyote SOURCE_DIR ${COYOTE_SOURCE})
  FetchContent_MakeAvailable(coyote)
else()
  find_package(coyote REQUIRED)
endif()

get_target_property(passed_on coyote::core INTERFACE_COMPILE_OPTIONS)
if(NOT MSVC AND NOT passed_on MATCHES "-ffp-contract=off")
  message(FATAL_ERROR "A game that includes the motor would not get the library's bits")
endif()

add_executable(game main.cpp)
target_link_libraries(game PRIVATE coyote::core)

add_executable(released ../../released/program.cpp)
target_link_libraries(released PRIVATE coyote::core)

add_executable(rectangles rectangles.cpp)
target_link_libraries(rectangles PRIVATE coyote::core)
