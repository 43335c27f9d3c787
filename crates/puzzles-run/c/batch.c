/* Runs the program once for each input in the file `.batch`, each time in a fork of this process.
 * The sanitizers take far longer to start than a case takes to run, and so start only once.
 *
 * An input is a line with its seed and its length, and then its bytes, which must fit a pipe.
 * After each run both outputs get a zero byte and `grade: STATUS`, on a line. */

/* Returns only in the children. */
static void run_batch(FILE *batch) {
    static char seed[32] = "GRADE_SEED=", bytes[4096];
    size_t length;
    int ends[2], status;
    setvbuf(batch, NULL, _IONBF, 0); /* or a child's exit would move our place in the file */
    putenv(seed);
    while (fscanf(batch, "%20s %zu%*c", seed + strlen("GRADE_SEED="), &length) == 2) {
        if (length > sizeof bytes || fread(bytes, 1, length, batch) != length || pipe(ends)) break;
        dup2(ends[0], 0), close(ends[0]);
        FILE *input = fdopen(ends[1], "w");
        fwrite(bytes, 1, length, input), fclose(input);
        pid_t child = fork();
        if (child == 0) {
            fclose(batch);
            return;
        }
        if (child < 0 || waitpid(child, &status, 0) < 0) break;
        for (int output = 1; output <= 2; output++)
            dprintf(output, "%cgrade: %d\n", 0, WIFEXITED(status) ? WEXITSTATUS(status) : -1);
    }
    _exit(0);
}
