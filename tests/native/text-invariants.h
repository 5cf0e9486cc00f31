// What must hold for any bytes at all. The tests and the fuzzer both feed this.
#pragma once

#include <stddef.h>
#include <stdint.h>
#include <stdio.h>
#include <stdlib.h>

#define REQUIRE(condition) ((condition) ? (void)0 : failed(__FILE__, __LINE__, #condition))

static inline _Noreturn void failed(const char *file, int line, const char *condition) {
  (void)fprintf(stderr, "%s:%d: %s\n", file, line, condition);
  abort();
}

void require_text_invariants(const uint8_t *bytes, size_t size);
