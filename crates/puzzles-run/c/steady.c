/* Makes a run quick and repeatable, and saves what it printed from a crash. */

static const long long SECOND = 1000000000;

/* The clock moves when the program sleeps, and a little at each look, so that waiting loops end. */
static long long elapsed;

static unsigned long long mixed(unsigned long long bits) {
    bits = (bits + 1) * 0x9e3779b97f4a7c15;
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9;
    return bits ^ bits >> 31;
}

static unsigned long long luck(void) {
    const char *seed = getenv("GRADE_SEED");
    return mixed(seed ? strtoull(seed, NULL, 10) : 0);
}

static unsigned long long more_luck(void) {
    static unsigned long long draws;
    return mixed(luck() + ++draws);
}

/* Nanoseconds since 1970. It starts early in a second, so that two quick looks agree. */
static long long now(void) {
    elapsed += 100000;
    return (1700000000 + luck() % 100000000) * SECOND + (luck() >> 32) % (SECOND / 2) + elapsed;
}

WEAK time_t __wrap_time(time_t *out) {
    time_t seconds = now() / SECOND;
    return out ? *out = seconds : seconds;
}
WEAK time_t time(time_t *out) { return __wrap_time(out); }
WEAK clock_t clock(void) { return now(), luck() % 1000 + elapsed / (SECOND / CLOCKS_PER_SEC); }

WEAK int clock_gettime(clockid_t which, struct timespec *out) {
    long long nanoseconds = now();
    *out = (struct timespec){nanoseconds / SECOND, nanoseconds % SECOND};
    return 0;
}

WEAK int gettimeofday(struct timeval *out, void *zone) {
    long long nanoseconds = now();
    *out = (struct timeval){nanoseconds / SECOND, nanoseconds % SECOND / 1000};
    return 0;
}

/* Above every real id, so that a signal to it reaches nobody. */
WEAK pid_t getpid(void) { return 5000000 + luck() % 1000000; }

WEAK int getentropy(void *bytes, size_t count) {
    while (count--) ((unsigned char *)bytes)[count] = more_luck();
    return 0;
}
WEAK ssize_t getrandom(void *bytes, size_t count, unsigned flags) {
    return getentropy(bytes, count), count;
}

/* libstdc++'s `std::random_device`, under its linker name. */
WEAK unsigned _ZNSt13random_device9_M_getvalEv(void *device) { return more_luck(); }

WEAK unsigned sleep(unsigned seconds) { return elapsed += seconds * SECOND, 0; }
WEAK int usleep(unsigned microseconds) { return elapsed += microseconds * 1000LL, 0; }
WEAK int nanosleep(const struct timespec *pause, struct timespec *left) {
    return elapsed += pause->tv_sec * SECOND + pause->tv_nsec, 0;
}

/* Commands that only clear, colour or hold the screen are skipped. */
WEAK int system(const char *command) {
    static const char *skipped[] = {"cls", "clear", "pause", "sleep", "timeout", "color", "title",
                                    "chcp", "mode"};
    if (!command) return 1;
    size_t length = strcspn(command, " >|;");
    for (size_t i = 0; i < sizeof skipped / sizeof *skipped; i++)
        if (length == strlen(skipped[i]) && !strncasecmp(command, skipped[i], length)) return 0;
    FILE *shell = popen(command, "w");
    return shell ? pclose(shell) : -1;
}

/* `fflush` is not safe in a handler, but the program is ending anyway. */
static void flush_and_die(int signal) {
    fflush(NULL);
    raise(signal);
}

__attribute__((constructor(101))) static void before_main(void) {
    static char spare_stack[1 << 16];
    const int signals[] = {SIGTERM, SIGSEGV, SIGABRT, SIGFPE, SIGBUS, SIGILL, SIGTRAP};
    struct sigaction action = {.sa_handler = flush_and_die, .sa_flags = SA_ONSTACK | SA_RESETHAND};
    size_t caught = sizeof signals / sizeof *signals;
    if (getenv("GRADE_SANITIZED")) {
        fputs("grade: started\n", stderr);
        caught = 1; /* the sanitizers explain the crashes */
    } else {
        sigaltstack(&(stack_t){.ss_sp = spare_stack, .ss_size = sizeof spare_stack}, NULL);
    }
    for (size_t i = 0; i < caught; i++) sigaction(signals[i], &action, NULL);
    FILE *batch = caught == 1 ? fopen(".batch", "rb") : NULL;
    if (batch) run_batch(batch);
}
