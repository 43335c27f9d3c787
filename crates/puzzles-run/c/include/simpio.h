/* The textbook's input: a line at a time, and one number to a line. */
#ifndef GRADE_SIMPIO_H
#define GRADE_SIMPIO_H
#include "genlib.h"

#ifdef __cplusplus
extern "C" {
#endif

string GetLine(void);
string ReadLine(FILE *from);
int GetInteger(void);
long GetLong(void);
double GetReal(void);

#ifdef __cplusplus
}
#endif
#endif
