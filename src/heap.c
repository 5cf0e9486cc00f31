// malloc and free for the WebAssembly build. The toolchain's smallest allocator would take the
// embedded script over its size limit, and the core needs little: a few lists that only grow, by
// doubling, and small ones that come and go. So blocks are reused whole, never split or joined.
#include <stdint.h>
#include <stdlib.h>

void *sbrk(intptr_t increment);

typedef struct Block {
  size_t size;
  struct Block *next_free;
} Block;

static Block *first_free;

void *malloc(size_t size) {
  size = (size + sizeof(Block) - 1) / sizeof(Block) * sizeof(Block);
  for (Block **link = &first_free; *link; link = &(*link)->next_free) {
    Block *block = *link;
    if (block->size < size || block->size / 2 > size) continue;
    *link = block->next_free;
    return block + 1;
  }
  Block *block = sbrk((intptr_t)(sizeof(Block) + size));
  if ((intptr_t)block == -1) return NULL;
  block->size = size;
  return block + 1;
}

void free(void *memory) {
  if (!memory) return;
  Block *block = (Block *)memory - 1;
  block->next_free = first_free;
  first_free = block;
}
