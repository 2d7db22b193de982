# Configures only where a C++20 compiler works, and says whether GoogleTest is installed for it.
cmake_minimum_required(VERSION 3.21)
project(probe CXX)

set(CMAKE_CXX_STANDARD 20)
set(CMAKE_CXX_STANDARD_REQUIRED ON)
include(CheckSourceCompiles)
check_source_compiles(CXX "#include <bit>\nint main() { return std::bit_cast<int>(0.0F); }" has_cxx20)
if(NOT has_cxx20)
  message(FATAL_ERROR "The compiler's library is older than C++20")
endif()

find_package(GTest QUIET)
if(GTest_FOUND)
  message(STATUS "GoogleTest is installed")
endif()

# A build without ASan must not be taken from the cache once ASan has been installed.
include(../../../tests/native/sanitizers.cmake)
get_directory_property(definitions COMPILE_DEFINITIONS)
message(STATUS "Identity: ${CMAKE_CXX_COMPILER_ID} ${CMAKE_CXX_COMPILER_VERSION} ${CMAKE_CXX_COMPILER} ${GTest_VERSION} ${definitions}")
