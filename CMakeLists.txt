cmake_minimum_required(VERSION 3.18)
project(symscope VERSION 0.1.0 LANGUAGES C)

option(SYMSCOPE_SANITIZE "Build with ASan and UBSan" OFF)
option(SYMSCOPE_FUZZ "Build the libFuzzer targets, with sanitizers; needs Clang" OFF)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_STANDARD_REQUIRED ON)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  set(CMAKE_BUILD_TYPE Release)
endif()

add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wstrict-prototypes
                    -Wmissing-prototypes -Wno-missing-field-initializers)
if(SYMSCOPE_SANITIZE OR SYMSCOPE_FUZZ)
  add_compile_definitions(SYMSCOPE_SEPARATE_ALLOCATIONS)
  add_compile_options(-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all)
  add_link_options(-fsanitize=address,undefined)
endif()
if(SYMSCOPE_FUZZ)
  # Tracing comparisons is slow, and the dictionary has the words that it would find.
  add_compile_options(-fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
endif()

set(dialects ${PROJECT_SOURCE_DIR}/core/dialects)
file(GLOB_RECURSE data CONFIGURE_DEPENDS ${dialects}/*.td ${dialects}/*.facts)
add_custom_command(
  OUTPUT data_files.c
  COMMAND ${CMAKE_COMMAND} -DDIRECTORY=${dialects} -DOUTPUT=data_files.c
          -P ${PROJECT_SOURCE_DIR}/scripts/cmake/embed.cmake
  DEPENDS ${data} scripts/cmake/embed.cmake
  VERBATIM)

file(GLOB_RECURSE sources CONFIGURE_DEPENDS core/*.c)
add_custom_command(
  OUTPUT hook_tables.c
  COMMAND ${CMAKE_COMMAND} -DDIRECTORY=${PROJECT_SOURCE_DIR}/core -DOUTPUT=hook_tables.c
          -P ${PROJECT_SOURCE_DIR}/scripts/cmake/hook-tables.cmake
  DEPENDS ${sources} scripts/cmake/hook-tables.cmake
  VERBATIM)
add_library(symscope-core OBJECT ${sources} data_files.c hook_tables.c)
target_include_directories(symscope-core PUBLIC core core/include)

if(EMSCRIPTEN)
  add_subdirectory(wasm)
  return()
endif()

# The library is shared so that it can show the functions of its header and no other name.
set_target_properties(symscope-core PROPERTIES
  POSITION_INDEPENDENT_CODE ON C_VISIBILITY_PRESET hidden)
add_library(symscope SHARED $<TARGET_OBJECTS:symscope-core>)
set_target_properties(symscope PROPERTIES PUBLIC_HEADER core/include/symscope.h SOVERSION 1)
target_include_directories(symscope INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/core/include> $<INSTALL_INTERFACE:include>)
add_library(symscope::symscope ALIAS symscope)

include(GNUInstallDirs)
install(TARGETS symscope EXPORT symscope)
install(EXPORT symscope FILE symscope-config.cmake NAMESPACE symscope::
        DESTINATION ${CMAKE_INSTALL_LIBDIR}/cmake/symscope)

if(CMAKE_SOURCE_DIR STREQUAL PROJECT_SOURCE_DIR)
  enable_testing()
  add_subdirectory(tests)
endif()
