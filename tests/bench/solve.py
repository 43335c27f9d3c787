"""The three solvers, beside the textbook ones."""

import argparse
import itertools
import json
import os
import random
from collections.abc import Callable
from pathlib import Path
from typing import Any

from measure import BASELINES, SCRATCH, Run, compiled, medians, once, ours, row, saved

Table = list[list[str]]

# The solved 4x4 board turned half way round, which takes 78 moves.
TURNED_ROUND: str = "0 15 14 13 12 11 10 9 8 7 6 5 4 3 2 1"


def results(run: Run) -> list[Any]:
    return [json.loads(line) for line in run.stdout.splitlines()]


def proved_costs(run: Run) -> list[str]:
    return [str(result["cost"]) if result["optimal"] else "not proved" for result in results(run)]


def column(name: str, table: Table) -> str:
    return saved(name, "".join(line[0] + "\n" for line in table))


def race(name: str, we: float, they: float) -> None:
    row(name, f"{we:.2f} s", f"{they:.2f} s", f"{they / we:.2f} times as fast")


def random_boards(count: int, width: int = 4, height: int = 4) -> Table:
    dice = random.Random(count)
    boards: Table = []
    while len(boards) < count:
        cells = dice.sample(range(width * height), width * height)
        tiles = [tile for tile in cells if tile]
        inversions = sum(a > b for place, a in enumerate(tiles) for b in tiles[place + 1 :])
        rows_below_gap = height - 1 - cells.index(0) // width
        if (inversions + rows_below_gap * (width - 1)) % 2 == 0:
            boards.append([" ".join(map(str, cells))])
    return boards


def wins(result: Any, width: int) -> bool:
    """Replays a 15-puzzle's moves."""
    cells: list[int] = list(result["board"])
    for tile in result["moves"]:
        cell, gap = cells.index(tile), cells.index(0)
        if abs(cell // width - gap // width) + abs(cell % width - gap % width) != 1:
            return False
        cells[cell], cells[gap] = 0, tile
    return cells == [*range(1, len(cells)), 0] and len(result["moves"]) == result["cost"]


def fifteen(solve: str, yardstick: str, hundred: Table, hardest: Table) -> None:
    small, large = f"{solve} fifteen --json --threads 1", f"{solve} fifteen --json --threads 1 --tables large"
    boards = column("hundred", hundred)
    costs = proved_costs(once(f"{small} {boards}"))
    assert costs == once(f"{yardstick} < {boards}").stdout.split()
    assert all(line[1:] in ([], [cost]) for line, cost in zip(hundred, costs))
    we, they = medians([f"{small} {boards}", f"{yardstick} < {boards}"], 5)
    race("100 boards from cold", we, they)
    row("One board", f"{once(f'{small} {hundred[0][0]}').megabytes:.0f} MB")

    build = once(f"{large} < /dev/null")
    row("Building the large tables", f"{build.seconds:.1f} s, {build.megabytes:.0f} MB")
    boards = column("thousand", random_boards(1000))
    (before,), textbook, (after,) = (
        medians([f"{large} {boards}"], 3),
        once(f"{yardstick} < {boards}"),
        medians([f"{large} {boards}"], 3),
    )
    assert proved_costs(once(f"{large} {boards}")) == textbook.stdout.split()
    race("1,000 boards, large tables", (before + after) / 2, float(textbook.stderr.split()[-1]))
    if hardest:
        run = once(f"{large} {column('hardest', hardest)}")
        proved = proved_costs(run).count("80")
        row("The 80-move boards, large tables", f"{run.seconds:.1f} s in all", "", f"{proved} proved")


def threads(solve: str, hardest: Table) -> None:
    def two_against_one(name: str, boards: str) -> None:
        commands = [f"{solve} fifteen --time-limit 600 --threads {threads} {boards}" for threads in (2, 1)]
        race(f"{name}, two threads against one", *medians(commands, 3))

    two_against_one("1,000 boards", column("thousand", random_boards(1000)))
    two_against_one("One hard board", hardest[0][0] if hardest else TURNED_ROUND)


def other_sizes(solve: str, references: dict[int, Table]) -> None:
    def solved(width: int, height: int, boards: Table, options: str) -> tuple[Run, list[Any]]:
        size = f"--size {width}x{height}"
        run = once(f"{solve} fifteen --json --threads 1 {size} {options} {column('sized', boards)}")
        assert len(results(run)) == len(boards) and all(wins(result, width) for result in results(run))
        return run, results(run)

    for width, height in [(3, 3), (4, 3), (7, 2), (5, 3)]:
        run, plays = solved(width, height, random_boards(100, width, height), "")
        proved = sum(play["optimal"] for play in plays)
        row(f"{width}x{height}, 100 boards", f"{run.seconds:.2f} s in all", "", f"{proved} proved")
    for side, reference in references.items():
        run, plays = solved(side, side, reference[:20] or random_boards(20, side, side), "--time-limit 5")
        we, they = sum(play["cost"] for play in plays), sum(int(line[1]) for line in reference[:20])
        comparison = [f"{they:,} moves", f"{we / they:.3f} times as long"] if they else []
        row(f"{side}x{side}, 20 boards, 5 s each", f"{we:,} moves, {run.megabytes:.0f} MB", *comparison)
    for limit in ("0.001", "1", "5"):
        _, plays = solved(10, 10, random_boards(3, 10, 10), f"--time-limit {limit}")
        we, bound = (sum(play[field] for play in plays) for field in ("cost", "lower_bound"))
        row(f"10x10, three boards, {limit} s each", f"{we:,} moves", "", f"{we / bound:.2f} times the bound")


def putinorder(solve: str, gena: str, yardstick: str, par: Table) -> None:
    def generated(columns: int, most: int) -> Table:
        return [
            [once(f"env --chdir={SCRATCH} {gena} {columns} {most} {seed}").stdout.strip()]
            for seed in range(1, 11)
        ]

    solve, par = f"{solve} putinorder --json", par or generated(11, 1000)
    boards, we, they = column("par", par), 0.0, 0.0
    for index, rules in enumerate(["--basic", ""], 1):
        run, dijkstra = once(f"{solve} --threads 1 {rules} {boards}"), once(f"{yardstick} {rules} < {boards}")
        assert proved_costs(run) == dijkstra.stdout.split()
        assert all(line[index : index + 1] in ([], [cost]) for line, cost in zip(par, proved_costs(run)))
        we, they = we + run.seconds, they + dijkstra.seconds
    race(f"{len(par)} PutInOrder boards, both rule sets", we, they)
    for most in (9, 1000):
        run = once(f"{solve} --threads 1 --time-limit 1 {column('wide', generated(26, most))}")
        total = sum(result["cost"] for result in results(run))
        row(f"`gena 26 {most}`, ten boards, 1 s each", f"{total} points")
    for columns in (15, 16, 17):
        run = once(f"{solve} {column('distinct', generated(columns, 10**9))}")
        proved = sum(result["optimal"] for result in results(run))
        row(f"{columns} distinct values, ten boards, 10 s each", f"{proved} proved")


def memory(solve: str) -> None:
    board = "N=2:2 1\n"
    run = once(f"{solve} putinorder < {saved('tiny', board * (2**24 // len(board)))} > /dev/null")
    row("16 MiB of tiny PutInOrder boards", f"{run.megabytes:.0f} MB")
    for name, arguments in [
        ("7x7", f"fifteen {random_boards(1, 7, 7)[0][0]}"),
        ("PutInOrder, 20 values", "putinorder " + " ".join(map(str, random.Random(1).sample(range(20), 20)))),
        ("Mastermind 4x10", "mastermind --slots 4 --values 10"),
    ]:
        row(f"{name}, 60 s", f"{once(f'{solve} {arguments} --time-limit 60').megabytes:.0f} MB")


def mastermind(solve: str) -> None:
    games = [(3, 4, 10), (3, 5, 10), (4, 4, 10), (4, 6, 10), (4, 7, 30), (4, 10, 1)]
    for (slots, values, limit), rule in itertools.product(games, ["handout", "classic"]):
        game = f"--slots {slots} --values {values} --rule {rule}"
        run = once(f"{solve} mastermind --json {game} --time-limit {limit}")
        (result,) = results(run)
        figures = f"{result['total']:,} guesses, {'proved' if result['optimal'] else 'not proved'}"
        row(f"Mastermind {slots}x{values}, {rule}", f"{run.seconds:.2f} s", "", figures)


def main() -> None:
    def table(name: str) -> Table:
        return [line.split("\t") for line in (args.data / name).read_text().splitlines()] if args.data else []

    parts: dict[str, Callable[[], None]] = {
        "fifteen": lambda: fifteen(
            solve,
            compiled(BASELINES / "fifteen_663.c"),
            table("fifteen-korf100.tsv") or random_boards(100),
            table("fifteen-hardest.tsv"),
        ),
        "threads": lambda: threads(solve, table("fifteen-hardest.tsv")),
        "sizes": lambda: other_sizes(solve, {n: table(f"fifteen-{n}x{n}-deepcubea.tsv") for n in (5, 6, 7)}),
        "putinorder": lambda: putinorder(
            solve, gena, compiled(BASELINES / "putinorder_dijkstra.c"), table("putinorder-par.tsv")
        ),
        "mastermind": lambda: mastermind(solve),
        "memory": lambda: memory(solve),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "data", type=Path, nargs="?", help="the folder of reference boards; without it, seeded ones"
    )
    parser.add_argument("--only", nargs="+", choices=parts, default=parts, help="the parts to measure")
    args = parser.parse_args()

    solve, gena = ours("solve", "gena")
    os.environ["XDG_CACHE_HOME"] = str(SCRATCH)
    print("| Measure | Ours | Yardstick | Result |\n| --- | --- | --- | --- |")
    for part in args.only:
        parts[part]()


if __name__ == "__main__":
    main()
