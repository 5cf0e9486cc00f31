#include "list.h"

#include <stdlib.h>
#include <string.h>

bool list_reserve(List *list, size_t capacity) {
  if (capacity <= list->capacity) return true;
  if (capacity < 2 * list->capacity) capacity = 2 * list->capacity;
  uint64_t *items = malloc(capacity * sizeof *items);
  if (!items) {
    list->failed = true;
    return false;
  }
  if (list->count > 0) memcpy(items, list->items, list->count * sizeof *items);
  free(list->items);
  list->items = items;
  list->capacity = capacity;
  return true;
}

void list_push(List *list, uint64_t item) {
  if (list_reserve(list, list->count + 1)) list->items[list->count++] = item;
}

void list_clear(List *list) {
  list->count = 0;
  list->failed = false;
}

void list_free(List *list) {
  free(list->items);
  *list = (List){0};
}
