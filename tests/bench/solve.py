"""The three solvers, beside the textbook ones."""

import argparse
import json
import os
import random
from pathlib import Path
from typing import Any

from measure import SCRATCH, Run, compiled, heading, medians, once, ours, row, saved

Table = list[list[str]]


def results(run: Run) -> list[Any]:
    return [json.loads(line) for line in run.stdout.splitlines()]


def proved_costs(run: Run) -> list[str]:
    return [str(result["cost"]) if result["optimal"] else "not proved" for result in results(run)]


def column(name: str, table: Table) -> str:
    return saved(name, "".join(line[0] + "\n" for line in table))


def random_boards(count: int) -> Table:
    dice = random.Random(count)
    boards: Table = []
    while len(boards) < count:
        cells = dice.sample(range(16), 16)
        tiles = [tile for tile in cells if tile]
        inversions = sum(a > b for place, a in enumerate(tiles) for b in tiles[place + 1 :])
        if (inversions + cells.index(0) // 4) % 2:
            boards.append([" ".join(map(str, cells))])
    return boards


def race(name: str, we: float, they: float, target: float) -> None:
    row(
        name,
        f"{we:.2f} s",
        f"{they:.2f} s",
        f"{they / we:.2f} times as fast",
        f"{target:g}",
        they >= target * we,
    )


def fifteen(solve: str, yardstick: str, hundred: Table, hardest: Table) -> None:
    small, large = f"{solve} fifteen --json --threads 1", f"{solve} fifteen --json --threads 1 --tables large"
    boards = column("hundred", hundred)
    costs = proved_costs(once(f"{small} {boards}"))
    assert costs == once(f"{yardstick} < {boards}").stdout.split()
    assert all(line[1:] in ([], [cost]) for line, cost in zip(hundred, costs))
    we, they = medians([f"{small} {boards}", f"{yardstick} < {boards}"], 5)
    race("100 boards from cold", we, they, 5)
    peak = once(f"{small} {hundred[0][0]}").megabytes
    row("One board", f"{peak:.0f} MB", "", "", "50 MB", peak < 50)

    build = once(f"{large} < /dev/null")
    figures = f"{build.seconds:.1f} s, {build.megabytes:.0f} MB"
    row(
        "Building the large tables",
        figures,
        "",
        "",
        "60 s, 2 GB",
        build.seconds < 60 and build.megabytes < 2000,
    )
    boards = column("thousand", random_boards(1000))
    (before,), textbook, (after,) = (
        medians([f"{large} {boards}"], 3),
        once(f"{yardstick} < {boards}"),
        medians([f"{large} {boards}"], 3),
    )
    assert proved_costs(once(f"{large} {boards}")) == textbook.stdout.split()
    race("1,000 boards, large tables", (before + after) / 2, float(textbook.stderr.split()[-1]), 10)
    if hardest:
        run = once(f"{large} {column('hardest', hardest)}")
        proved = proved_costs(run).count("80")
        row(
            "The 80-move boards, large tables",
            f"{run.seconds:.1f} s in all",
            "",
            f"{proved} proved",
            str(len(hardest)),
            proved == len(hardest),
        )
    two, one = medians([f"{solve} fifteen --threads {threads} {boards}" for threads in (2, 1)], 5)
    race("1,000 boards, two threads against one", two, one, 1.6)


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
    race(f"{len(par)} PutInOrder boards, both rule sets", we, they, 10)
    for most, target in [(9, 214), (1000, 330)]:
        run = once(f"{solve} --threads 1 --time-limit 1 {column('wide', generated(26, most))}")
        total = sum(result["cost"] for result in results(run))
        row(
            f"`gena 26 {most}`, ten boards, 1 s each", f"{total} points", "", "", str(target), total <= target
        )
    for columns in (15, 16, 17):
        run = once(f"{solve} {column('distinct', generated(columns, 10**9))}")
        proved = sum(result["optimal"] for result in results(run))
        row(f"{columns} distinct values, ten boards, 10 s each", f"{proved} proved", "", "", "", True)


def mastermind(solve: str) -> None:
    for slots, values, *targets in [(3, 4, 202, 206), (3, 5, 438, 451), (4, 4, 902, 905), (4, 6, 5532, 5668)]:
        for rule, target in zip(["handout", "classic"], targets):
            run = once(f"{solve} mastermind --json --slots {slots} --values {values} --rule {rule}")
            (result,) = results(run)
            figures = f"{result['total']:,} guesses, {'proved' if result['optimal'] else 'not proved'}"
            row(
                f"Mastermind {slots}x{values}, {rule}",
                f"{run.seconds:.2f} s",
                "",
                figures,
                f"{target:,}",
                result["total"] <= target,
            )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "baselines", type=Path, help="the folder with fifteen_663.c and putinorder_dijkstra.c"
    )
    parser.add_argument(
        "data", type=Path, nargs="?", help="the folder of reference boards; without it, seeded ones"
    )
    args = parser.parse_args()

    def table(name: str) -> Table:
        return [line.split("\t") for line in (args.data / name).read_text().splitlines()] if args.data else []

    solve, gena = ours("solve", "gena")
    os.environ["XDG_CACHE_HOME"] = str(SCRATCH)
    heading()
    fifteen(
        solve,
        compiled(args.baselines / "fifteen_663.c"),
        table("fifteen-korf100.tsv") or random_boards(100),
        table("fifteen-hardest.tsv"),
    )
    putinorder(solve, gena, compiled(args.baselines / "putinorder_dijkstra.c"), table("putinorder-par.tsv"))
    mastermind(solve)


if __name__ == "__main__":
    main()
