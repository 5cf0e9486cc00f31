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
  set(sources ${core} src/wasm.c src/heap.c)
  add_executable(divisor-game ${sources})
  set_target_properties(divisor-game PROPERTIES SUFFIX .wasm)
  set(features -mbulk-memory -mnontrapping-fptoint -msign-ext)
  target_compile_options(divisor-game PRIVATE ${features} -DNDEBUG)
  # The module is inlined in a script with a size limit, so only the hot loops are built for speed.
  # -Oz alone would turn inlining off, even where that makes the code smaller.
  set(small -Oz -flto -sINLINING_LIMIT=0)
  set(hot src/game/lengths.c src/game/textbook.c src/text/plain.c src/text/answers.c)
  set_source_files_properties(${sources} PROPERTIES COMPILE_OPTIONS "${small}")
  set_source_files_properties(${hot} PROPERTIES COMPILE_OPTIONS "-O2;-fno-unroll-loops")
  # Binaryen's extra passes rebuild the control flow, which lets it shrink the module further.
  target_link_options(divisor-game PRIVATE ${small} ${features} --no-entry -sSTANDALONE_WASM
                      -sALLOW_MEMORY_GROWTH -sINITIAL_MEMORY=131072 -sTOTAL_STACK=65536
                      -sBINARYEN_EXTRA_PASSES=--flatten,--rereloop,-Oz,-Oz)
else()
  add_subdirectory(tests/native)
endif()
