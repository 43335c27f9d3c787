"""For the mutation benchmark: random fair inputs, and the facts in what `plain/` prints for them.

Nothing here comes from `grade`, so it can show what the cases of `grade` miss.
"""

import itertools
import math
import re
from collections.abc import Callable
from random import Random

SOLUTION: str = (
    "12 9 2 13 6 3 15 10 3 2 5 14 13 5 9 15 10 4 8 7 11 12 15 10 7 8 4 3 2 6 5 9 10 11 12"
)
WORDING: str = r"(?m)Enter .*|Please .*|Welcome .*|command:|^-+(?![0-9])"


def number_list(dice: Random) -> str:
    while True:
        numbers = [dice.randint(-9, 9)]
        for _ in range(dice.choice([0, 1, 2, 3, 5, 8, 9, 9])):
            numbers.append(numbers[-1] + dice.choice([1, 1, 1, 2, 0, -1, dice.randint(-40, 40)]))
        falls = any(a - 2 == b - 1 == c for a, b, c in zip(numbers, numbers[1:], numbers[2:]))
        if 0 not in numbers and not falls:
            return "".join(f"{number}\n" for number in numbers + [0])


def slides(dice: Random) -> str:
    """Wanders from somewhere along the solution, comes back, and wins."""
    board, typed = [1, 10, 15, 4, 13, 6, 3, 8, 2, 9, 12, 7, 14, 5, 0, 11], []

    def slide(tile: int) -> bool:
        typed.append(tile)
        at, gap = board.index(tile) if tile in board else 99, board.index(0)
        if moves := abs(at // 4 - gap // 4) + abs(at % 4 - gap % 4) == 1:
            board[gap], board[at] = tile, 0
        return moves

    solution, cut = [int(tile) for tile in SOLUTION.split()], dice.choice([0, 20, 33, 34])
    for tile in solution[:cut]:
        slide(tile)
    moved = [tile for _ in range(dice.randint(0, 200)) if slide(tile := dice.randint(1, 18))]
    return " ".join(map(str, typed + moved[::-1] + solution[cut:])) + "\n"


def row(dice: Random) -> str:
    values = sorted(dice.randint(1, 9) for _ in range(dice.choice([1, 2, 3, 5, 9, 26])))
    at = dice.randrange(2 * len(values))
    values[at : at + 2] = values[at : at + 2][::-1]
    return f"N = {len(values)} : {' '.join(map(str, values))}\n"


def game(dice: Random, commands: list[str], as_picture: bool = False) -> str:
    values = [2] + [dice.randint(1, 9) for _ in range(dice.choice([0, 1, 3, 7, 24]))] + [1]
    text = f"N = {len(values)} : {' '.join(map(str, values))}\n"
    if as_picture:
        heights = range(max(values), 0, -1)
        bars = ["".join(" #" if value >= height else "  " for value in values) for height in heights]
        letters = "".join(f" {chr(65 + column)}" for column in range(len(values)))
        text = "\n".join([f"N = {len(values)}", *bars, "-" * (len(letters) + 1), letters, ""])
    for turn in itertools.count():
        if values == sorted(values):
            break
        x, y = sorted(dice.sample(range(len(values)), 2))
        command = dice.choice(commands + ["hop"]) if turn < 5 else "swap"
        if turn >= 5:
            x = next(at for at, value in enumerate(sorted(values)) if values[at] != value)
            y = values.index(min(values[x:]), x)
        if command == "swap":
            values[x], values[y] = values[y], values[x]
        elif command == "reverse":
            values[x : y + 1] = values[x : y + 1][::-1]
        elif command == "cycleleft":
            values = values[y:] + values[:y]
        operands = {"cycleleft": f" {y}", "hop": ""}.get(command, f" {chr(65 + x)} {chr(65 + y)}")
        text += f"{command}{operands}\n"
    return text


def guesses(dice: Random) -> str:
    codes = list(itertools.product("1234", repeat=3))
    return "".join(" ".join(code) + "\n" for code in dice.sample(codes, len(codes)))


INPUTS: dict[str, Callable[[Random], str]] = {
    "evens": number_list,
    "triple": number_list,
    "fifteen": slides,
    "warmup": row,
    "basic": lambda dice: game(dice, ["swap", "reverse"]),
    "graphic": lambda dice: game(dice, ["swap", "reverse", "cycleleft"]),
    "readgraphic": lambda dice: game(dice, ["swap", "reverse", "cycleleft"], as_picture=True),
    "diagonal": lambda dice: f"a{''.join(dice.choices('xyZ 7', k=dice.randint(0, 20)))}b\n",
    "perfect": lambda dice: f"{dice.choice([6, 28, 496, 8128, *dice.sample(range(1, 130), 9)])}\n",
    "mastermind": guesses,
    "pacman": lambda dice: "",
}


def is_row_of_pacmen(output: str) -> bool:
    """The output has a line `x y dx dy` for each line drawn."""
    figures: dict[tuple[float, float], list[tuple[float, float]]] = {}
    for x, y, dx, dy in (map(float, line.split()) for line in output.splitlines()):
        figures.setdefault((x, y), []).append((math.atan2(dy, dx), math.hypot(dx, dy)))
    mouths: list[float] = []
    for _, rays in sorted(figures.items()):
        angles, lengths = sorted(ray[0] for ray in rays), [ray[1] for ray in rays]
        gaps = sorted(b - a for a, b in zip(angles, angles[1:] + [angles[0] + math.tau]))
        if len(gaps) < 60 or gaps[-2] > 0.06 or not 0 < max(lengths) < 1.2 * min(lengths):
            return False
        mouths.append(gaps[-1])
    shown = sum(0 <= x <= 7 and 0 <= y <= 4 for x, y in figures)
    in_turn = all(min(two) < 0.35 < max(two) < math.pi for two in zip(mouths, mouths[1:]))
    return shown > 1 and in_turn


def facts(exercise: str, output: str) -> object:
    """What is left without the prompts, and without the spacing where that is not the task."""
    if exercise == "pacman":
        return is_row_of_pacmen(output)
    output = re.sub(WORDING, "\n", output.replace("\0", "")).replace("Invalid tile.", "I can't move that tile.")
    if exercise == "fifteen":
        output = output.replace("  0", "   ")
    if exercise in ("diagonal", "graphic", "readgraphic", "fifteen"):
        return [line.rstrip() for line in output.splitlines() if line.strip()]
    return output.split()
