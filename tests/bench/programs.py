"""Start-up, long transcripts and `perfect`, beside plain C programs."""

import random

from measure import BASELINES, compiled, heading, medians, once, ours, row, saved

MILLION: int = 1_000_000
BARS: str = "N = 26 : " + " ".join(str(column * 7 % 9 + 1) for column in range(26))


def slides(dice: random.Random) -> list[str]:
    """A random walk from the handout's board that ends where it began, so it can be repeated."""
    tiles = [1, 10, 15, 4, 13, 6, 3, 8, 2, 9, 12, 7, 14, 5, 0, 11]
    beside = [[b for b in range(16) if abs(a // 4 - b // 4) + abs(a % 4 - b % 4) == 1] for a in range(16)]
    gap, walk = 14, []
    for _ in range(MILLION // 2):
        cell = dice.choice(beside[gap])
        walk.append(str(tiles[cell]))
        tiles[gap], tiles[cell], gap = tiles[cell], 0, cell
    return walk + walk[::-1]


def commands(dice: random.Random) -> list[str]:
    def command() -> str:
        x, y = sorted(dice.sample("ABCDEFGHIJKLMNOPQRSTUVWXYZ", 2))
        return dice.choice([f"swap {x} {y}", f"reverse {x} {y}", f"cycleleft {dice.randrange(26)}"])

    return [command() for _ in range(MILLION)]


def transcripts(name: str, program: str, baseline: str, board: str, moves: list[str]) -> None:
    short = saved("short", "\n".join([board, *moves]))
    long = saved("long", " ".join([board, *moves * 10]))
    assert once(f"{program} < {short} | cksum").stdout == once(f"{baseline} < {short} | cksum").stdout
    we, they, tenfold = medians([f"{program} < {short}", f"{baseline} < {short}", f"{program} < {long}"], 5)
    peak = once(f"{program} < {long} > /dev/null").megabytes
    row(f"`{name}`, a million moves", f"{we:.2f} s", f"{they:.2f} s", f"{they / we:.1f} times as fast")
    growth = f"{tenfold / we:.1f} times the time, {peak:.1f} MB"
    row(f"`{name}`, ten million on one line", f"{tenfold:.2f} s", "", growth)


def main() -> None:
    evens, fifteen, graphic, perfect = ours("evens", "fifteen", "graphic", "perfect")
    heading()
    plain, *starts = medians([compiled(BASELINES / "evens.c"), evens, fifteen], 40, 100, shell=False)
    for name, start in zip(["evens", "fifteen"], starts):
        we, they = (f"{seconds * 1e3:.2f} ms" for seconds in (start, plain))
        row(f"`{name}`, start-up", we, they, f"{start / plain:.2f} times the time")
    transcripts("fifteen", fifteen, compiled(BASELINES / "fifteen.c"), "", slides(random.Random(1)))
    transcripts("graphic", graphic, compiled(BASELINES / "graphic.c"), BARS, commands(random.Random(1)))
    # The longest number of Euclid's form within the limit: it needs the whole Lucas-Lehmer test.
    (slowest,) = medians([f"{perfect} {2**2490 * (2**2491 - 1)}"], 1, 20, shell=False)
    row("`perfect`, 1,500 digits", f"{slowest:.3f} s", "", "")


if __name__ == "__main__":
    main()
