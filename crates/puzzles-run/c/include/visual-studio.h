/* Put before every C++ source. C needs no declaration to call these. */
#include <stdio.h>

extern "C" {
int scanf_s(const char *format, ...);
int fscanf_s(FILE *from, const char *format, ...);
int sscanf_s(const char *text, const char *format, ...);
int printf_s(const char *format, ...);
char *gets_s(char *line, size_t size);
int strcpy_s(char *to, size_t size, const char *from);
int fopen_s(FILE **file, const char *name, const char *mode);
}
