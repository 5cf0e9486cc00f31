// The libFuzzer target: npm run fuzz.
#include "text-invariants.h"

int LLVMFuzzerTestOneInput(const uint8_t *bytes, size_t size) {
  require_text_invariants(bytes, size);
  return 0;
}
