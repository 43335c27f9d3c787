/* genlib, simpio, strlib and random, as "The Art and Science of C" describes them. */

static void fail_with(const char *format, va_list values) {
    fputs("Error: ", stderr);
    vfprintf(stderr, format, values);
    fputc('\n', stderr);
    exit(1);
}

static void fail(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fail_with(format, values);
}

WEAK void Error(const char *format, ...) {
    va_list values;
    va_start(values, format);
    fail_with(format, values);
}

WEAK char undefined_object[] = "UNDEFINED";

static void *allocated(void *block) {
    if (!block) fail("there is no memory left");
    return block;
}

WEAK void *GetBlock(size_t size) { return allocated(malloc(size ? size : 1)); }
WEAK void FreeBlock(void *block) { free(block); }

static char *next_line(FILE *from) {
    size_t length = 0, room = 64;
    char *line = allocated(malloc(room));
    int c;
    while ((c = getc(from)) != EOF && c != '\n') {
        if (length + 2 > room) line = allocated(realloc(line, room *= 2));
        line[length++] = c;
    }
    line[length] = 0;
    return c == EOF && !length ? free(line), NULL : line;
}

WEAK char *ReadLine(FILE *from) { return next_line(from); }
WEAK char *GetLine(void) { return next_line(stdin); }

static const char *given(const char *text) {
    if (!text) fail("a string function was given NULL");
    return text;
}

/* `format` ends in " %c", which finds anything after the number. */
static int is_number(const char *text, const char *format, void *number) {
    char extra;
    return sscanf(given(text), format, number, &extra) == 1;
}

static void *ask(const char *format, void *number) {
    for (;;) {
        char *line = next_line(stdin);
        if (!line) fail("the input ended where a number was due");
        int is_good = is_number(line, format, number);
        free(line);
        if (is_good) return number;
        fputs("That line is not one number.\nRetry: ", stdout);
    }
}

WEAK int GetInteger(void) { return *(int *)ask("%d %c", &(int){0}); }
WEAK long GetLong(void) { return *(long *)ask("%ld %c", &(long){0}); }
WEAK double GetReal(void) { return *(double *)ask("%lf %c", &(double){0}); }

static char *formatted(const char *format, ...) {
    va_list values;
    va_start(values, format);
    size_t size = vsnprintf(NULL, 0, format, values) + 1;
    va_end(values);
    char *text = allocated(malloc(size));
    va_start(values, format);
    vsnprintf(text, size, format, values);
    va_end(values);
    return text;
}

static const char *from_index(const char *text, int index) {
    if (index < 0 || index > (int)strlen(given(text))) fail("index %d is outside the string", index);
    return text + index;
}

static char *converted(const char *text, int (*convert)(int)) {
    char *copy = formatted("%s", given(text));
    for (char *c = copy; *c; c++) *c = convert((unsigned char)*c);
    return copy;
}

WEAK int StringLength(const char *text) { return strlen(given(text)); }
WEAK char IthChar(const char *text, int index) { return *from_index(text, index); }
WEAK char *Concat(const char *a, const char *b) { return formatted("%s%s", given(a), given(b)); }
WEAK char *CopyString(const char *text) { return formatted("%s", given(text)); }
WEAK char *CharToString(int c) { return formatted("%c", c); }
WEAK int StringCompare(const char *a, const char *b) { return strcmp(given(a), given(b)); }
WEAK int StringEqual(const char *a, const char *b) { return !strcmp(given(a), given(b)); }
WEAK char *ConvertToLowerCase(const char *text) { return converted(text, tolower); }
WEAK char *ConvertToUpperCase(const char *text) { return converted(text, toupper); }
WEAK char *IntegerToString(int number) { return formatted("%d", number); }
WEAK char *RealToString(double number) { return formatted("%G", number); }

WEAK char *SubString(const char *text, int first, int last) {
    int length = strlen(given(text));
    if (first < 0) first = 0;
    if (last >= length) last = length - 1;
    return last < first ? formatted("") : formatted("%.*s", last - first + 1, text + first);
}

WEAK int FindString(const char *sought, const char *text, int start) {
    if (start > (int)strlen(given(text))) return -1;
    const char *found = strstr(text + (start < 0 ? 0 : start), given(sought));
    return found ? found - text : -1;
}

WEAK int FindChar(int sought, const char *text, int start) {
    return (char)sought ? FindString((char[]){sought, 0}, text, start) : -1;
}

WEAK int StringToInteger(const char *text) {
    int number;
    if (!is_number(text, "%d %c", &number)) fail("\"%s\" is not an integer", text);
    return number;
}

WEAK double StringToReal(const char *text) {
    double number;
    if (!is_number(text, "%lf %c", &number)) fail("\"%s\" is not a number", text);
    return number;
}

static double below_one(void) { return rand() / (RAND_MAX + 1.0); }

WEAK void Randomize(void) { srand(now() / SECOND); }
WEAK int RandomInteger(int low, int high) { return low + (int)(below_one() * (high + 1.0 - low)); }
WEAK double RandomReal(double low, double high) { return low + below_one() * (high - low); }
WEAK int RandomChance(double chance) { return below_one() < chance; }
