/* As much of Windows as a first program uses. Colours and sounds do nothing. */
#ifndef GRADE_WINDOWS_H
#define GRADE_WINDOWS_H
#include <stdlib.h>
#include <string.h>

#ifdef __cplusplus
extern "C" {
#endif

typedef void *HANDLE;
typedef unsigned long DWORD;
typedef unsigned short WORD;
typedef int BOOL;

#ifndef TRUE
#define FALSE 0
#define TRUE 1
#endif

enum { STD_OUTPUT_HANDLE = -11, CP_UTF8 = 65001 };
enum { FOREGROUND_BLUE = 1, FOREGROUND_GREEN = 2, FOREGROUND_RED = 4, FOREGROUND_INTENSITY = 8 };

void Sleep(DWORD milliseconds);
static inline HANDLE GetStdHandle(int which) { return 0; }
static inline BOOL SetConsoleTextAttribute(HANDLE console, WORD colours) { return 1; }
static inline BOOL SetConsoleOutputCP(unsigned page) { return 1; }
static inline BOOL SetConsoleCP(unsigned page) { return 1; }
static inline BOOL SetConsoleTitle(const char *title) { return 1; }
static inline BOOL Beep(DWORD hertz, DWORD milliseconds) { return 1; }

#ifdef __cplusplus
}
#endif
#endif
