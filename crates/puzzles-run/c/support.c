/* The library that every compiled submission is linked with, as one file to compile.
 * Each function is weak, so that one of the same name from a student or a teacher comes first.
 * Nothing here calls `read` or `getline`, which students define for themselves. */
#include <ctype.h>
#include <math.h>
#include <signal.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <strings.h>
#include <sys/types.h>
#include <sys/wait.h>
#include <time.h>
#include <unistd.h>

#define WEAK __attribute__((weak))

#include "batch.c"
#include "steady.c"
#include "textbook.c"
#include "graphics.c"
#include "windows.c"
