"""How many small bugs `grade` catches. Arguments name the exercises; all by default.

Each mutant is a program of `plain/` with one operator, bound or constant changed, or one line
dropped. It *changes a fact* if `facts.py` finds a difference on one of 300 random inputs.
"""

import json
import re
import shlex
import subprocess
import sys
from collections.abc import Iterator
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from random import Random

from facts import INPUTS, facts
from measure import SCRATCH, ours, saved

SWAPS: dict[str, list[str]] = {
    "<": ["<=", ">"], "<=": ["<", "=="], ">": [">=", "<"], ">=": [">", "=="],
    "==": ["!=", ">=", "<="], "!=": ["==", ">", "<"], "&&": ["||"], "||": ["&&"],
    "+": ["-"], "-": ["+"], "*": ["+"], "/": ["%"], "%": ["/"], "+=": ["=", "-="], "!": [""],
}  # fmt: skip
TOKEN: str = r""""(?:\\.|[^"])*"|'.'|\b\d+\b(?![.])|[A-Za-z_][\w.]*|\d+\.\d+|\+\+|--|[<>=!+]=|&&|\|\||\S"""

# For the runs that find facts: the seed is an argument, and a drawing is printed.
PRELUDE: str = """
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#define time(x) atoi(getenv("SEED"))
static double pen_x, pen_y;
static int is_open;
#define InitGraphics() (is_open = 1)
#define MovePen(x, y) (pen_x = (x), pen_y = (y))
static void DrawLine(double dx, double dy) {
    if (is_open) printf("%f %f %f %f\\n", pen_x, pen_y, dx, dy);
    pen_x += dx, pen_y += dy;
}
"""


def plain(exercise: str) -> list[str]:
    is_game = exercise in ("basic", "graphic", "readgraphic")
    source = Path(__file__).parent / "plain" / f"{'putinorder' if is_game else exercise}.c"
    lines = [line.partition(" // ") for line in source.read_text().splitlines()]
    return [code for code, _, names in lines if not names or exercise in names.split()]


def mutants(lines: list[str]) -> Iterator[tuple[str, str]]:
    """Each changed line, and the whole program with it."""
    for at, line in enumerate(lines):
        if line.startswith(("#", "/*")):
            continue
        changed = [";"] if line.startswith(" ") and line.endswith(";") else []
        for token in re.finditer(TOKEN, line):
            word = token[0]
            others = [f"({int(word) + step})" for step in (1, -1)] if word.isdigit() else []
            for other in others + SWAPS.get(word, []):
                changed.append(line[: token.start()] + other + line[token.end() :])
        for new in changed:
            yield f"line {at + 1}: {new.strip()}", "\n".join([*lines[:at], new, *lines[at + 1 :]])


def outputs(exercise: str, binary: Path) -> Iterator[object]:
    dice = Random(1)
    for seed in range(1 if exercise == "pacman" else 300):
        # The limits end a program that loops, by its time or by the size of its output.
        command = f"ulimit -t 1; ulimit -f 4000; SEED={seed + 1} exec {binary} > {binary}.out"
        text = INPUTS[exercise](dice)
        run = subprocess.run(command, shell=True, input=text, text=True, capture_output=True)
        printed = Path(f"{binary}.out").read_text(errors="replace")
        yield None if run.returncode < 0 else facts(exercise, printed)


def built(name: str, text: str) -> Path | None:
    saved(f"{name}.c", text)
    flags = f"-w -ftrivial-auto-var-init=zero -Istubs -include stubs/prelude.h {name}.c -o {name} -lm"
    run = subprocess.run(["cc", *flags.split()], cwd=SCRATCH, capture_output=True)
    return SCRATCH / name if run.returncode == 0 else None


def measure(exercise: str, grade: str) -> list[int]:
    lines = plain(exercise)
    original = built(exercise, "\n".join(lines))
    assert original is not None
    expected = list(outputs(exercise, original))

    def changes_a_fact(numbered: tuple[int, tuple[str, str]]) -> tuple[str, str, bool] | None:
        number, (change, text) = numbered
        binary = built(f"{exercise}-{number}", text)
        if binary is None:
            return None
        differs = any(a != b for a, b in zip(outputs(exercise, binary), expected))
        return f"{binary}.c", change, differs

    with ThreadPoolExecutor(2) as pool:
        tried = [it for it in pool.map(changes_a_fact, enumerate(mutants(lines))) if it]
    paths = [f"{original}.c", *(path for path, _, _ in tried)]
    command = [*shlex.split(grade), exercise, "--format=json", "--timeout=0.2", *paths]
    report = subprocess.run(command, stdout=subprocess.PIPE, text=True).stdout
    unchanged, *results = map(json.loads, report.splitlines())
    assert unchanged["verdict"] == "correct" and len(results) == len(tried)

    changing = caught = doubted = harmless = accused = 0
    for (_, change, differs), result in zip(tried, results):
        verdict = result["verdict"]
        is_memory = any(it["name"] == "memory" and it["result"] == "fail" for it in result["criteria"])
        is_accused = not differs and verdict != "correct" and not is_memory
        changing, harmless, accused = changing + differs, harmless + (not differs), accused + is_accused
        caught += differs and verdict != "correct"
        doubted += differs and verdict == "review"
        if is_accused or differs and verdict == "correct":
            print(f"{exercise}, {change} is {verdict}", file=sys.stderr)
    return [changing, caught, doubted, harmless, accused]


def main() -> None:
    (grade,) = ours("grade")
    (SCRATCH / "stubs").mkdir()
    saved("stubs/prelude.h", PRELUDE)
    saved("stubs/graphics.h", "")
    print("| Exercise | Change a fact | Caught | Of those, `review` | Harmless | Not passed |")
    print("| --- " * 6 + "|")
    rows: list[list[int]] = []
    for exercise in sys.argv[1:] or INPUTS:
        rows.append(measure(exercise, grade))
        print(f"| `{exercise}` | {' | '.join(map(str, rows[-1]))} |", flush=True)
    print(f"| all | {' | '.join(str(sum(column)) for column in zip(*rows))} |")


if __name__ == "__main__":
    main()
