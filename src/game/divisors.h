// All divisors of a number, from its prime factors.
#pragma once

#include "../list.h"
#include "factor.h"

// Replaces the list's items with every divisor in rising order, from 1 to the number itself.
// The list is left empty and failed if memory is refused.
void list_divisors(const Factors *factors, List *divisors);
