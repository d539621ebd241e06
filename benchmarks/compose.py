"""Whether `compose` holds every word, how soon, and what its grids look like.

    python -m benchmarks.compose [FILE] [--lists N] [--every N] [--timeout S] [--release FOLDER]

A list is a line of answers with commas between. Without a FILE, 40 are model-written, on themes
that people bring, and the rest are 8 to 25 words and names drawn from the built-in list.
Every grid must pass `grid_checker`. Time is CPU time. With `--release`, the folder of an earlier
release composes the same lists in the same run.
"""

from __future__ import annotations

import argparse
import random
import resource
import subprocess
import sys
import time
from collections import Counter
from dataclasses import dataclass
from math import comb
from pathlib import Path
from statistics import mean, median

from benchmarks.grid_checker import entries, faults
from crossword.clues import spoiled_entries
from crossword.composing.shapes import block_share, clumps, grid_style, three_share
from crossword.core.puzzle import Puzzle
from crossword.core.steps import Run, finish
from crossword.tasks.composing import ComposeOptions, compose
from crossword.words.builtin import COMMON, builtin_list

WRITTEN = Path(__file__).with_name("compose_lists.txt")
LENGTH_WEIGHTS = (8, 13, 17, 17, 14, 11, 8, 5, 3, 2, 1, 1)  # from 3 letters to 14
NAME_SHARE = 0.25
RELEASED = """
import sys, time, warnings, crossword
warnings.simplefilter("ignore")
started = time.process_time()
made = crossword.compose(sys.argv[1:], seed=1)
print(time.process_time() - started, len(made.unplaced))
"""


@dataclass(frozen=True)
class Measure:
    puzzle: Puzzle
    left_out: int
    first_seconds: float
    seconds: float


def lists_in(path: Path) -> list[list[str]]:
    return [line.split(", ") for line in path.read_text("utf-8").splitlines()]


def drawn_lists(count: int, rng: random.Random) -> list[list[str]]:
    common, names = (finish(builtin_list().plain_words(kinds)) for kinds in (COMMON, "n"))
    lists = []
    for _ in range(count):
        words: list[str] = []
        for length in rng.choices(range(3, 15), LENGTH_WEIGHTS, k=rng.randint(8, 25)):
            source = names if length < 11 and rng.random() < NAME_SHARE else common
            words.append(rng.choice([w for w in source if len(w) == length and w not in words]))
        lists.append(words)
    return lists


def measure(words: list[str], options: ComposeOptions) -> Measure:
    started, first = time.process_time(), 0.0
    run = Run(compose([(word, "Given") for word in words], options, time.process_time))
    for step in run:
        if step.partial and not step.partial.unplaced and not first:
            first = time.process_time() - started
    seconds, made = time.process_time() - started, run.result
    puzzle, found = made.puzzle, entries(made.puzzle)
    has_pair = any(len(answer.entry) == 2 for answer in made.answers)
    wrong = faults(puzzle, grid_style(puzzle), found if has_pair else ())
    wrong += [
        f"no {part}"
        for one in made.answers
        for part in one.parts
        if not (one.problem or part in found)
    ]
    wrong += [f"no clue for {puzzle.entry(clue.cells)}" for clue in puzzle.clues if not clue.text]
    if wrong:
        raise SystemExit(f"The grid for {', '.join(words)} is wrong: {', '.join(wrong)}.")
    letters = sum(len(answer.entry) for answer in made.answers)
    print(
        f"{words[0][:14]:15}{len(words):3} words{letters:4} letters{first:5.1f} s{seconds:5.1f} s",
        f"{grid_style(puzzle):>9}{puzzle.width:3}{len(found):4} entries",
        *(word for word, _ in made.unplaced),
        flush=True,
    )
    return Measure(puzzle, len(made.unplaced), first or seconds, seconds)


def released(folder: Path, words: list[str]) -> tuple[float, int]:
    """Its seconds, and the words that it left out."""
    seconds, left_out = subprocess.check_output(
        [sys.executable, "-c", RELEASED, *words], cwd=folder
    ).split()
    return float(seconds), int(left_out)


def summarise(measures: list[Measure]) -> None:
    print(f"Whole: {sum(not one.left_out for one in measures)} of {len(measures)}")
    print("Styles:", dict(Counter(grid_style(one.puzzle) for one in measures)))
    figures = {
        "seconds to the first": [one.first_seconds for one in measures],
        "seconds in all": [one.seconds for one in measures],
        "giveaways": [float(len(spoiled_entries(one.puzzle))) for one in measures],
        "clues": [float(len(one.puzzle.clues)) for one in measures],
    }
    for style in sorted({grid_style(one.puzzle) for one in measures}):
        puzzles = [one.puzzle for one in measures if grid_style(one.puzzle) == style]
        figures[f"{style}: % blocks"] = [100 * block_share(puzzle) for puzzle in puzzles]
        figures[f"{style}: % threes"] = [100 * three_share(puzzle) for puzzle in puzzles]
        figures[f"{style}: clumps"] = [float(clumps(puzzle)) for puzzle in puzzles]
    for name, values in figures.items():
        print(f"{name:24} median {median(values):5.1f}, most {max(values):5.1f}")
    summarise_clues([one.puzzle for one in measures])
    print(f"Peak memory: {resource.getrusage(resource.RUSAGE_SELF).ru_maxrss // 1024} MB")


def summarise_clues(puzzles: list[Puzzle]) -> None:
    clues = [(one.entry(c.cells), c.text) for one in puzzles for c in one.clues if c.suggested]
    repeats = sum(comb(count, 2) for count in Counter(entry for entry, _ in clues).values())
    alike = sum(comb(count, 2) for count in Counter(clues).values())
    print(f"Of {repeats} repeats of an entry, {alike / (repeats or 1):.0%} have the same clue")
    print(f"Blanks: {mean('___' in text for _, text in clues):.1%} of the suggested clues")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("file", nargs="?", type=Path)
    parser.add_argument("--lists", type=int, default=100)
    parser.add_argument("--every", type=int, default=1, metavar="N", help="only every Nth list")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--audience", default="family")
    parser.add_argument("--timeout", type=float, default=20, help="0.01 stops at the first puzzle")
    parser.add_argument("--release", type=Path, metavar="FOLDER")
    parser.add_argument("--show", action="store_true", help="print each grid")
    options = parser.parse_args()
    lists = lists_in(options.file or WRITTEN)
    if not options.file:
        lists += drawn_lists(options.lists - len(lists), random.Random(options.seed))
    lists = lists[: options.lists : options.every]
    wanted = ComposeOptions(options.seed, audience=options.audience, timeout=options.timeout)
    measures = []
    for words in lists:
        measures.append(measure(words, wanted))
        if options.show:
            print(*(" ".join(row) for row in measures[-1].puzzle.rows()), sep="\n")
    summarise(measures)
    if options.release:
        seconds, left_out = zip(*(released(options.release, words) for words in lists))
        ratio = median(one.seconds for one in measures) / median(seconds)
        print(f"The release: {left_out.count(0)} whole, in a median of {median(seconds):.1f} s.")
        print(f"Our median time is {ratio:.2f} of that.")


if __name__ == "__main__":
    main()
