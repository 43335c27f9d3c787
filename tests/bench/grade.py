"""`grade` beside a bare loop that only spawns the program, and a class of 30 beside one of 300."""

import json
from pathlib import Path

from measure import ROOT, compiled, heading, medians, once, ours, row, saved

# Spawns PROGRAM once for each input file, ROUNDS times over, and discards what it prints.
BARE_LOOP: str = """
#include <fcntl.h>
#include <spawn.h>
#include <stdlib.h>
#include <sys/wait.h>
extern char **environ;
int main(int count, char **args) {
    for (int rounds = atoi(args[1]); rounds--;)
        for (int i = 3; i < count; i++) {
            pid_t child;
            posix_spawn_file_actions_t files;
            posix_spawn_file_actions_init(&files);
            posix_spawn_file_actions_addopen(&files, 0, args[i], O_RDONLY, 0);
            posix_spawn_file_actions_addopen(&files, 1, "/dev/null", O_WRONLY, 0);
            if (posix_spawn(&child, args[2], &files, 0, (char *[]){args[2], 0}, environ)) return 1;
            waitpid(child, 0, 0);
            posix_spawn_file_actions_destroy(&files);
        }
}
"""


def main() -> None:
    grade, fifteen, graphic = ours("grade", "fifteen", "graphic")
    loop = compiled(Path(saved("loop.c", BARE_LOOP)))
    evens = compiled(ROOT / "fixtures/submissions/evens/correct-plain.c")

    def marking(name: str, program: str, size: int, options: str = "") -> str:
        return f"{grade} --format json {options} {name} " + " ".join([program] * size)

    heading()
    for name, program in [("evens", evens), ("fifteen", fifteen), ("graphic", graphic)]:
        cases = json.loads(once(marking(name, program, 1)).stdout)["cases"]
        inputs = " ".join(saved(f"{index}.in", case["input"]) for index, case in enumerate(cases))
        commands = [marking(name, program, 10, "--jobs 1"), f"{loop} 10 {program} {inputs}"]
        we, they = (seconds * 1e3 / (10 * len(cases)) for seconds in medians(commands, 15))
        row(
            f"One case of `{name}`",
            f"{we:.2f} ms",
            f"{they:.2f} ms",
            f"{we / they:.2f} times the time",
        )

    classes = [marking("evens", evens, size) for size in (30, 300)]
    small, large = medians(classes, 5)
    few, many = (once(command).megabytes for command in classes)
    three_hundred, thirty, growth = [
        f"{large:.2f} s, {many:.1f} MB",
        f"30 take {small:.2f} s, {few:.1f} MB",
        f"{large / small:.1f} times the time",
    ]
    row(
        "300 submissions",
        three_hundred,
        thirty,
        growth,
    )


if __name__ == "__main__":
    main()
