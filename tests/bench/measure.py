"""What the benchmarks share: building, timing and the rows of a table."""

import json
import shlex
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path

ROOT: Path = Path(__file__).resolve().parents[2]
BASELINES: Path = ROOT / "tests/bench/baselines"
_scratch = tempfile.TemporaryDirectory()
SCRATCH: Path = Path(_scratch.name)


@dataclass
class Run:
    seconds: float
    megabytes: float
    stdout: str
    stderr: str


def ours(*names: str) -> list[str]:
    """Builds our programs for release, and gives their paths quoted for a shell."""
    packages = [f"--package={name}" for name in names]
    build = ["cargo", "build", "--quiet", "--release", f"--target-dir={ROOT / 'target'}"]
    subprocess.run(build + packages, cwd=ROOT, check=True)
    return [shlex.quote(str(ROOT / "target/release" / name)) for name in names]


def compiled(source: Path) -> str:
    binary = SCRATCH / source.stem
    subprocess.run(["cc", "-O2", "-o", binary, source, "-lm"], check=True)
    return shlex.quote(str(binary))


def saved(name: str, text: str) -> str:
    (SCRATCH / name).write_text(text)
    return shlex.quote(str(SCRATCH / name))


def medians(commands: list[str], rounds: int, runs: int = 1, shell: bool = True) -> list[float]:
    """Seconds for each command. They take turns, so that a busy spell slows all alike."""
    report = SCRATCH / "hyperfine.json"
    options = ["--style=none", f"--runs={runs}", f"--export-json={report}"]
    times: list[list[float]] = [[] for _ in commands]
    for _ in range(rounds):
        hyperfine = ["hyperfine", *options, *([] if shell else ["--shell=none"]), *commands]
        subprocess.run(hyperfine, check=True, capture_output=True)
        for seen, result in zip(times, json.loads(report.read_text())["results"]):
            seen += result["times"]
    return [statistics.median(seen) for seen in times]


def once(command: str) -> Run:
    """One run, with its peak resident memory and what it printed."""
    peak = SCRATCH / "peak"
    start = time.perf_counter()
    timed = f"env time --quiet --format=%M --output={shlex.quote(str(peak))} {command}"
    done = subprocess.run(timed, shell=True, capture_output=True, text=True, check=True)
    seconds = time.perf_counter() - start
    return Run(seconds, int(peak.read_text()) * 1024 / 1e6, done.stdout, done.stderr)


def heading() -> None:
    print("| Measure | Ours | Yardstick | Result |\n| --- | --- | --- | --- |")


def row(measure: str, ours: str, yardstick: str = "", result: str = "") -> None:
    print(f"| {measure} | {ours} | {yardstick} | {result} |", flush=True)
