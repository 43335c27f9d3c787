/* The textbook's strings. Each one that is returned is new. */
#ifndef GRADE_STRLIB_H
#define GRADE_STRLIB_H
#include "genlib.h"

#ifdef __cplusplus
extern "C" {
#endif

int StringLength(const char *text);
char IthChar(const char *text, int index);
string SubString(const char *text, int first, int last);
string Concat(const char *a, const char *b);
string CopyString(const char *text);
string CharToString(int c);
bool StringEqual(const char *a, const char *b);
int StringCompare(const char *a, const char *b);
int FindChar(int sought, const char *text, int start);
int FindString(const char *sought, const char *text, int start);
string ConvertToLowerCase(const char *text);
string ConvertToUpperCase(const char *text);
string IntegerToString(int number);
string RealToString(double number);
int StringToInteger(const char *text);
double StringToReal(const char *text);

#ifdef __cplusplus
}
#endif
#endif
