/* graphics and extgraph, which record what is drawn in the file `.drawing`.
 *
 * A record is nine floats: its kind, its colour as 0xRRGGBB (-1 erases), whether it bounds a filled
 * region, and then:
 *   0  a cleared window:  width, height
 *   1  a line:            x, y, and the x and y of its end
 *   2  an arc:            the x and y of its centre, both radii, start and sweep in degrees
 *   3  the end of a filled region
 *   4  a sign that there was more than can be recorded */

enum { CLEAR, LINE, ARC, END_OF_REGION, TOO_MUCH };
enum { MAX_RECORDS = 1000000, MAX_COLOURS = 64 };

static struct {
    FILE *file;
    long records;
    double x, y, width, height;
    int colour, is_erasing, is_filling;
} pen = {.width = 7, .height = 4};

static struct {
    const char *name;
    int value;
} colours[MAX_COLOURS] = {
    {"Black", 0x000000},  {"Dark Gray", 0x595959}, {"Gray", 0x999999},   {"Light Gray", 0xbfbfbf},
    {"White", 0xffffff},  {"Red", 0xff0000},       {"Yellow", 0xffff00}, {"Green", 0x00ff00},
    {"Cyan", 0x00ffff},   {"Blue", 0x0000ff},      {"Magenta", 0xff00ff}, {"Orange", 0xffa500},
    {"Brown", 0x8b4513},  {"Violet", 0x9400d3},    {"Purple", 0x800080}, {"Pink", 0xffc0cb},
};

static void record(int kind, double a, double b, double c, double d, double e, double f) {
    if (!pen.file) fail("InitGraphics has not been called");
    if (++pen.records > MAX_RECORDS) return;
    if (pen.records == MAX_RECORDS) kind = TOO_MUCH;
    float fields[] = {kind, pen.is_erasing ? -1 : pen.colour, pen.is_filling, a, b, c, d, e, f};
    fwrite(fields, sizeof fields, 1, pen.file);
}

static void record_arc(double across, double up, double start, double sweep) {
    const double radians = 3.14159265358979323846 / 180;
    double x = pen.x - across * cos(start * radians), y = pen.y - up * sin(start * radians);
    record(ARC, x, y, across, up, start, sweep);
    pen.x = x + across * cos((start + sweep) * radians);
    pen.y = y + up * sin((start + sweep) * radians);
}

/* The place of `name` among the colours, or else the first free one. */
static int colour_named(const char *name) {
    int at = 0;
    while (at < MAX_COLOURS - 1 && colours[at].name && strcasecmp(colours[at].name, given(name))) at++;
    return at;
}

WEAK void InitGraphics(void) {
    if (!pen.file) pen.file = fopen(".drawing", "wb");
    pen.x = pen.y = pen.colour = pen.is_erasing = pen.is_filling = 0;
    record(CLEAR, pen.width, pen.height, 0, 0, 0, 0);
}

WEAK void MovePen(double x, double y) { pen.x = x, pen.y = y; }

WEAK void DrawLine(double dx, double dy) {
    record(LINE, pen.x, pen.y, pen.x + dx, pen.y + dy, 0, 0);
    pen.x += dx, pen.y += dy;
}

WEAK void DrawArc(double r, double start, double sweep) { record_arc(r, r, start, sweep); }
WEAK void DrawEllipticalArc(double across, double up, double start, double sweep) {
    record_arc(across, up, start, sweep);
}

WEAK double GetWindowWidth(void) { return pen.width; }
WEAK double GetWindowHeight(void) { return pen.height; }
WEAK double GetCurrentX(void) { return pen.x; }
WEAK double GetCurrentY(void) { return pen.y; }

WEAK void SetPenColor(const char *name) {
    int at = colour_named(name);
    if (!colours[at].name) fail("there is no colour \"%s\"", name);
    pen.colour = colours[at].value;
}

WEAK void DefineColor(const char *name, double red, double green, double blue) {
    int at = colour_named(name);
    colours[at].name = formatted("%s", name);
    colours[at].value = (int)(red * 255) << 16 | (int)(green * 255) << 8 | (int)(blue * 255);
}

WEAK void StartFilledRegion(double density) { pen.is_filling = 1; }
WEAK void EndFilledRegion(void) { record(END_OF_REGION, 0, 0, 0, 0, 0, 0), pen.is_filling = 0; }
/* A `bool` is an enumeration in the textbook's header, and one byte in ours. */
WEAK void SetEraseMode(int is_erasing) { pen.is_erasing = (is_erasing & 0xff) != 0; }
WEAK void SetWindowSize(double width, double height) { pen.width = width, pen.height = height; }
WEAK void ExitGraphics(void) { exit(0); }
WEAK void Pause(double seconds) { elapsed += seconds * SECOND; }
WEAK void DrawTextString(const char *text) {}
WEAK void SetWindowTitle(const char *title) {}
WEAK void UpdateDisplay(void) {}
WEAK void SetFont(const char *font) {}
WEAK void SetPointSize(int size) {}
WEAK double TextStringWidth(const char *text) { return strlen(given(text)) * 0.1; }
