"""Holds the kinds beyond Latin squares against an independent judge and published puzzles.

Usage: check_shelf.py PROGRAM JUDGE PUBLISHED_FOLDER

JUDGE is a Python script that reads puzzles as JSON and exits with 1 if any has a fault. The folder has a
.jsonl file for each kind, whose puzzles have their `solution`, and may have a `game_id` and a `rank`.
"""
import json
import statistics
import sys
from pathlib import Path

from cross_check import LEVELS, run

# The smallest size, the default and a large one.
SIZES: dict[str, list[str]] = {
    "kakuro": ["5", "10", "16x9"],
    "slitherlink": ["5", "10", "9x18"],
    "skyscrapers": ["4", "6", "8"],
    "suguru": ["5", "8", "10x6"],
    "binary": ["6", "10", "14"],
    "star-battle": ["5", "8", "10"],
    "bridges": ["7", "11", "21x12"],
    "nonogram": ["5", "15", "30x12"],
    "word-search": ["6", "15", "30x12"],
    "word-fit": ["9", "15", "20x15"],
    "maze": ["5", "20", "60x12"],
}
# Those that have published puzzles. The others are made from words or rooms.
WITH_LOGIC: list[str] = ["kakuro", "slitherlink", "skyscrapers", "suguru", "binary", "star-battle", "bridges", "nonogram"]


def ranks(values: list[int]) -> list[float]:
    ordered = sorted(values)
    return [ordered.index(value) + (ordered.count(value) - 1) / 2 for value in values]


def solve(program: str, text: str, kind: str) -> list[dict]:
    return [json.loads(line) for line in run([program, "solve", "-", "--kind", kind, "--format", "json"], text).splitlines()]


def check_published(program: str, path: Path) -> None:
    text = path.read_text(encoding="utf-8")
    known = [json.loads(line) for line in text.splitlines()]
    found = solve(program, text, path.stem)
    with_ids = [puzzle for puzzle in known if "game_id" in puzzle]
    by_id = solve(program, "\n".join(puzzle["game_id"] for puzzle in with_ids), path.stem) if with_ids else []
    for puzzle, verdict in zip(known + with_ids, found + by_id, strict=True):
        if sorted(verdict["solution"] or []) != sorted(puzzle["solution"]) or verdict["misstated"] is not None:
            sys.exit(f"{path.name}, {puzzle['source']}: {verdict}")
    levels = [LEVELS.index(verdict["level"]) if verdict["level"] else len(LEVELS) for verdict in found]
    finished, plain = (sum(level < top for level in levels) for top in (len(LEVELS), LEVELS.index("expert")))
    pairs = [(puzzle["rank"], level) for puzzle, level in zip(known, levels) if "rank" in puzzle]
    has_ranks = len({rank for rank, _ in pairs}) > 1
    spearman = statistics.correlation(*(ranks(list(side)) for side in zip(*pairs))) if has_ranks else 1.0
    print(f"{path.name}: {len(known)} answers; logic finishes {finished}, {plain} with no what-if", end="")
    print(f"; Spearman {spearman:.2f}" if has_ranks else "")
    # A nonogram is solved a line at a time or not at all, and some published ones need more.
    is_enough = finished >= (0.8 if path.stem == "nonogram" else 0.9) * len(known)
    if not is_enough or plain < 0.6 * len(known) or spearman < 0.6:
        sys.exit("that is too few")


def main(program: str, judge: str, published: str) -> None:
    generated = ""
    for kind, sizes in SIZES.items():
        if kind in WITH_LOGIC:
            check_published(program, Path(published, f"{kind}.jsonl"))
        for size, level in [(sizes[0], "easy")] + [(size, level) for size in sizes[1:] for level in LEVELS[:3]]:
            generated += run([program, "generate", "--kind", kind, "--size", size, "--level", level, "--format", "json"])
    print("generated:", run([sys.executable, judge], generated), end="")


if __name__ == "__main__":
    main(*sys.argv[1:])
