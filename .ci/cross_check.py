"""Holds thermobook against an independent judge and against published puzzles.

Usage: cross_check.py PROGRAM JUDGE PUBLISHED_FOLDER [MANIFEST...]

JUDGE is a Python script that reads puzzles as JSON and exits with 1 if any has a fault. Each
.jsonl file in the folder holds puzzles with their known `solutions`, `solution` and
`referee_level`.
"""
import json
import subprocess
import sys
from pathlib import Path

LEVELS: list[str] = ["easy", "medium", "hard", "expert"]
MOST_OF_A_BOOK: int = 16
# How many levels each size has, for the kinds with one style.
TOP_LEVELS: dict[str, dict[int, int]] = {
    "killer": {4: 1, 6: 3, 9: 4},
    "jigsaw": {6: 2, 7: 3, 8: 3, 9: 4},
    "diagonal": {6: 2, 9: 4},
    "samurai": {21: 3},
    "futoshiki": {4: 2, 5: 3, 6: 3, 7: 3, 8: 3, 9: 3},
    "calcudoku": {4: 2, 5: 2, 6: 3, 7: 3, 8: 3, 9: 3},
}


def run(command: list[str], given: str = "") -> str:
    done = subprocess.run(command, input=given, capture_output=True, text=True)
    if done.returncode != 0:
        sys.exit(f"{' '.join(command)} failed:\n{done.stdout}{done.stderr}")
    return done.stdout


def recipes() -> list[list[str]]:
    """Each style and level, at sizes that the judge gets through quickly."""
    bent = ["straight", "curved"]
    first = [("thermometers", size, style, LEVELS[:top])
             for size, top in [("4", 2), ("5", 3), ("8", 4), ("8x12", 4), ("15", 4)] for style in bent]
    first += [("thermo-sudoku", size, style, LEVELS[:top])
              for size, top in [("4", 1), ("6", 3), ("9", 4), ("16", 1)] for style in bent]
    first += [("thermo-sudoku", size, "pure", LEVELS[1:3]) for size in ["6", "9"]]
    first += [("sudoku", size, "symmetric", LEVELS[:top]) for size, top in [("4", 1), ("6", 2), ("9", 4), ("16", 3)]]
    second = [shape for shape in first if shape[0] == "thermo-sudoku"]
    second += [(kind, size, style, LEVELS[:3]) for size in ["8", "12"]
               for kind, style in [("sudoku", "symmetric"), ("thermo-sudoku", "straight"), ("thermo-sudoku", "curved")]]
    second += [(kind, str(size), "standard", LEVELS[:top]) for kind, tops in TOP_LEVELS.items() for size, top in tops.items()]
    third = [shape for shape in first if shape[0] == "thermometers" and shape[1] in ["4", "5", "8"]]
    plain = [["--kind", kind, "--size", size, "--style", style, "--level", level, "--edition", edition]
             for edition, shapes in [("1", first), ("2", second), ("3", third)] for kind, size, style, levels in shapes for level in levels]
    return plain + [flags + ["--prefill"] for flags in plain if flags[1] == "thermometers"]


def check_published(program: str, path: Path) -> None:
    known = [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]
    found = [json.loads(line) for line in run([program, "solve", str(path), "--format", "json"]).splitlines()]
    for number, (puzzle, verdict) in enumerate(zip(known, found, strict=True), 1):
        # The judge has no expert level for sudoku.
        level = None if verdict["level"] == "expert" and puzzle["kind"] != "thermometers" else verdict["level"]
        answer = puzzle["solution"] if puzzle["solutions"] == 1 else None
        if (verdict["solutions"], verdict["solution"], level) != (puzzle["solutions"], answer, puzzle.get("referee_level")):
            sys.exit(f"{path.name}, line {number}: {verdict}")
    print(f"{path.name}: {len(known)} of {len(known)} agree")


def main(program: str, judge: str, published: str, *manifests: str) -> None:
    files = sorted(Path(published).rglob("*.jsonl"))
    if not files:
        sys.exit(f"no puzzles in {published}")
    for path in files:
        check_published(program, path)
    flags = ["--seed", "cross-check", "--count", "1", "--format", "json"]
    generated = "".join(run([program, "generate", *recipe, *flags]) for recipe in recipes())
    print("generated:", run([sys.executable, judge], generated), end="")
    # The judge takes only generated puzzles of the first kinds.
    kinds = {recipe[1] for recipe in recipes()}
    for manifest in manifests:
        puzzles = json.loads(Path(manifest).read_text(encoding="utf-8"))["puzzles"]
        known = [puzzle for puzzle in puzzles if puzzle["id"] and puzzle["kind"] in kinds]
        # It has no level below easy.
        known = [puzzle | {"level": "easy"} if puzzle["level"] == "starter" else puzzle for puzzle in known]
        # The judge is slow, and has seen every recipe above.
        known = known[::len(known) // MOST_OF_A_BOOK + 1]
        if known:
            print("manifest:", run([sys.executable, judge], json.dumps({"puzzles": known})), end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
