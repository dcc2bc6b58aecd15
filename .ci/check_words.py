"""Holds the crosswords and brain games against an independent judge.

Usage: check_words.py PROGRAM JUDGE [COUNT [SEED]]

JUDGE is a Python script that reads puzzles as JSON and exits with 1 if any has a fault.
"""
import sys

from cross_check import run

RECIPES: list[str] = [
    "crossword --style american",
    "crossword --style british",
    "arrowword",
    "codeword",
    "word-fit --style american",
    "scramble",
    "cryptogram",
    "logic-grid",
]


def main(program: str, judge: str, count: str = "2", seed: str = "judge") -> None:
    flags = ["--edition", "3", "--count", count, "--seed", seed, "--format", "json"]
    puzzles = [run([program, "generate", *flags, "--level", level, "--kind", *recipe.split()])
               for recipe in RECIPES for level in ["easy", "medium", "hard"]]
    print(run([sys.executable, judge], "".join(puzzles)).splitlines()[-1])


if __name__ == "__main__":
    main(*sys.argv[1:])
