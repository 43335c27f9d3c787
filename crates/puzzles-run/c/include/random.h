/* The textbook's random numbers. */
#ifndef GRADE_RANDOM_H
#define GRADE_RANDOM_H
#include "genlib.h"

#ifdef __cplusplus
extern "C" {
#endif

void Randomize(void);
int RandomInteger(int low, int high);
double RandomReal(double low, double high);
bool RandomChance(double chance);

#ifdef __cplusplus
}
#endif
#endif
