// A growing list of 64-bit numbers: the core's one container.
#pragma once

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

// Starts as {0}. Once memory is refused, `failed` stays set until list_clear, so a caller may
// push many items and check once.
typedef struct {
  uint64_t *items;
  size_t count;
  size_t capacity;
  bool failed;
} List;

// Makes room for `capacity` items in all, and says whether there is.
bool list_reserve(List *list, size_t capacity);

void list_push(List *list, uint64_t item);

// Empties the list and keeps its memory for the next use.
void list_clear(List *list);

void list_free(List *list);
