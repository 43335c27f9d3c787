/* The textbook's general library. */
#ifndef GRADE_GENLIB_H
#define GRADE_GENLIB_H
#include <stdbool.h>
#include <stddef.h>
#include <stdio.h>
#include <stdlib.h>

#ifdef __cplusplus
extern "C" {
#endif

#ifndef TRUE
#define FALSE 0
#define TRUE 1
#endif

typedef char *string;
typedef FILE *stream;

extern char undefined_object[];
#define UNDEFINED ((void *)undefined_object)
#define repeat for (;;)
#define New(type) ((type)GetBlock(sizeof *(type)NULL))
#define NewArray(count, type) ((type *)GetBlock((count) * sizeof(type)))

void *GetBlock(size_t size);
void FreeBlock(void *block);
void Error(const char *format, ...);

#ifdef __cplusplus
}
#endif
#endif
