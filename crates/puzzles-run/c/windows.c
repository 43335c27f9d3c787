/* What programs written on Windows call: conio, a little of windows.h, and the `_s` functions. */

WEAK int getch(void) { return getchar(); }
WEAK int _getch(void) { return getchar(); }
WEAK int getche(void) { return getchar(); }
WEAK int kbhit(void) { return 1; }
WEAK int _kbhit(void) { return 1; }
WEAK void clrscr(void) {}
WEAK void Sleep(unsigned long milliseconds) { elapsed += milliseconds * 1000000LL; }

enum { MAX_TARGETS = 8 };
#define TARGETS(t) t[0], t[1], t[2], t[3], t[4], t[5], t[6], t[7]

/* Declares `targets`, the pointers after `format` without the size that follows each text's. */
#define COLLECT_TARGETS(format)                \
    void *targets[MAX_TARGETS] = {0};          \
    va_list values;                            \
    va_start(values, format);                  \
    collect_targets(format, values, targets); \
    va_end(values)

static void collect_targets(const char *format, va_list values, void **targets) {
    for (int count = 0; count < MAX_TARGETS && (format = strchr(format, '%')); format++) {
        int is_stored = format[1] != '%' && format[1] != '*';
        format += 1 + strspn(format + 1, "*0123456789hlLjzt");
        if (!*format) return;
        if (is_stored) targets[count++] = va_arg(values, void *);
        if (is_stored && strchr("cs[", *format)) va_arg(values, unsigned);
    }
}

WEAK int scanf_s(const char *format, ...) {
    COLLECT_TARGETS(format);
    return scanf(format, TARGETS(targets));
}

WEAK int fscanf_s(FILE *from, const char *format, ...) {
    COLLECT_TARGETS(format);
    return fscanf(from, format, TARGETS(targets));
}

WEAK int sscanf_s(const char *text, const char *format, ...) {
    COLLECT_TARGETS(format);
    return sscanf(text, format, TARGETS(targets));
}

WEAK int printf_s(const char *format, ...) {
    va_list values;
    va_start(values, format);
    int count = vprintf(format, values);
    va_end(values);
    return count;
}

WEAK char *gets_s(char *line, size_t size) {
    if (!fgets(line, size, stdin)) return NULL;
    line[strcspn(line, "\n")] = 0;
    return line;
}

WEAK int strcpy_s(char *to, size_t size, const char *from) {
    return snprintf(to, size, "%s", from) >= (int)size;
}

WEAK int fopen_s(FILE **file, const char *name, const char *mode) {
    return !(*file = fopen(name, mode));
}
