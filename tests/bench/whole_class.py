"""`grade class` beside only compiling the class's programs. `--large` adds 1,000 students."""

import shlex
import sys
import zipfile
from pathlib import Path

from measure import SCRATCH, heading, once, ours, row

PLAIN: Path = Path(__file__).parent / "plain"


def download(students: int) -> Path:
    """A Canvas zip in which no two programs are the same, since equal ones are marked once."""
    path = SCRATCH / f"class-{students}.zip"
    with zipfile.ZipFile(path, "w", zipfile.ZIP_DEFLATED) as archive:
        for student in range(students):
            for name in ("evens.c", "triple.c", "fifteen.c"):
                text = f"/* {student} */\n{(PLAIN / name).read_text()}"
                archive.writestr(f"student_{student}_9_{name}", text)
    return path


def main() -> None:
    (grade,) = ours("grade")

    def marking(students: int) -> str:
        out = SCRATCH / f"marks-{students}"
        words = ["class", "brynmawr", str(download(students)), f"--out={out}", "--jobs=1"]
        return f"{grade} {shlex.join(words)}"

    zipfile.ZipFile(download(100)).extractall(SCRATCH / "sources")
    loop = f'cd {shlex.quote(str(SCRATCH))}/sources && for c in *.c; do cc "$c" -lm; done'
    compiling = once(f"sh -c {shlex.quote(loop)}").seconds
    first, again = once(marking(100)), once(marking(100))
    assert (SCRATCH / "marks-100/gradebook.csv").read_text().count(",100,marked") == 100

    heading()
    times, part = first.seconds / compiling, first.seconds / again.seconds
    ours_first = f"{first.seconds:.0f} s, {first.megabytes:.0f} MB"
    row("100 students", ours_first, f"{compiling:.1f} s", f"{times:.1f} times the time")
    row("The same again", f"{again.seconds:.2f} s", "", f"1/{part:.0f} of the time")
    if "--large" in sys.argv:
        large = once(marking(1000))
        times = large.seconds / first.seconds
        ours_large = f"{large.seconds:.0f} s, {large.megabytes:.0f} MB"
        met = times < 11 and large.megabytes < 500
        row("1,000 students", ours_large, "", f"{times:.1f} times 100")


if __name__ == "__main__":
    main()
