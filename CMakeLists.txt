# Under emcmake this builds the WebAssembly module; otherwise the native tests, with sanitizers.
cmake_minimum_required(VERSION 3.16)
project(divisor_game C)

set(CMAKE_C_STANDARD 11)
set(CMAKE_C_EXTENSIONS OFF)
set(CMAKE_EXPORT_COMPILE_COMMANDS ON)
add_compile_options(-Wall -Wextra -Wpedantic -Wshadow -Wconversion -Werror
                    -Wno-missing-field-initializers)

file(GLOB core CONFIGURE_DEPENDS src/list.c src/game/*.c src/text/*.c)

if(EMSCRIPTEN)
  add_executable(divisor-game ${core} src/wasm.c)
  set_target_properties(divisor-game PROPERTIES SUFFIX .wasm)
  target_compile_options(divisor-game PRIVATE -O2 -mbulk-memory -DNDEBUG)
  target_link_options(divisor-game PRIVATE -O2 -mbulk-memory --no-entry -sSTANDALONE_WASM
                      -sALLOW_MEMORY_GROWTH -sMALLOC=emmalloc
                      -sINITIAL_MEMORY=131072 -sTOTAL_STACK=65536)
else()
  add_subdirectory(tests/native)
endif()
