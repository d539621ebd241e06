"""Autofill beside blacksquare, a solver written in Rust: same grids, same list, same time cap.

    pip install blacksquare==0.10.0
    python -m benchmarks.autofill [GRIDS_FOLDER] [--words FILE] [--alone] [--show]

Without a folder it makes its own patterns. Without --words it takes blacksquare's copy of Spread
the Word(list); with --words and --alone it needs no extra package. Times are CPU time. They leave
out reading the list, which both must do, but ours includes building the index. A plain checker,
which shares no code with the autofill, judges every fill. The cap is wall time, so keep the
machine quiet.
"""

from __future__ import annotations

import argparse
import gc
import importlib
import random
import re
import time
from collections.abc import Callable, Mapping
from dataclasses import dataclass
from pathlib import Path

from crossword.core.numbering import from_rows
from crossword.core.puzzle import BLOCK_MARK
from crossword.core.steps import finish
from crossword.core.symmetry import ROTATIONAL
from crossword.make.fill import autofill
from crossword.make.patterns import block_pattern
from crossword.text.decode import decode
from crossword.text.grids import read_grid
from crossword.words.index import build_index
from crossword.words.scored import read_scored

Rows = list[list[str]]
Solver = Callable[[Rows], tuple[str, Rows]]  # gives a status and the grid

OWN_PATTERNS = (15,) * 9 + (21,) * 3  # their sides
SOLID = 50  # blacksquare scales its list so that this is 1.0
DIPPED_MINIMUM = 30


@dataclass(frozen=True)
class Run:
    status: str
    seconds: float
    rows: Rows
    entries: list[str]  # those that the solver completed


def entries_of(rows: Rows) -> list[str]:
    """Every run of two or more cells, with "?" for an empty one."""
    lines = ["|".join(cell or "?" for cell in line) for line in [*rows, *zip(*rows)]]
    runs = [run.strip("|") for line in lines for run in line.split(BLOCK_MARK)]
    return [run.replace("|", "") for run in runs if "|" in run]


def check(before: Rows, after: Rows, words: Mapping[str, int]) -> list[str]:
    """The entries that a fill added. It raises ValueError if the fill breaks a rule."""
    for old_row, new_row in zip(before, after, strict=True):
        for old, new in zip(old_row, new_row, strict=True):
            if not (new == old if old else re.fullmatch(r"\w", new)):
                raise ValueError(f"a cell went from {old!r} to {new!r}")
    entries = entries_of(after)
    added = [new for old, new in zip(entries_of(before), entries, strict=True) if "?" in old]
    for entry in added:
        if entry not in words:
            raise ValueError(f"{entry} is not in the list")
        if entries.count(entry) > 1:
            raise ValueError(f"{entry} is repeated")
    return added


def ours(scores: Mapping[str, int], min_score: int, timeout: float, seed: int) -> Solver:
    index = None

    def solve(rows: Rows) -> tuple[str, Rows]:
        nonlocal index
        index = index or finish(build_index(scores, min_score))
        puzzle = from_rows(rows)
        steps = autofill(puzzle, index, seed=seed, timeout=timeout, clock=time.perf_counter)
        result = finish(steps)
        letters = iter(result.letters)
        return result.status, [[next(letters) or cell for cell in row] for row in rows]

    return solve


def rival(words: Mapping[str, int], timeout: float) -> Solver:
    blacksquare = importlib.import_module("blacksquare")
    word_list = blacksquare.WordList(dict(words))

    def solve(rows: Rows) -> tuple[str, Rows]:
        marks = [["#" if cell == BLOCK_MARK else cell or " " for cell in row] for row in rows]
        grid = blacksquare.Crossword(grid=marks, symmetry=None, word_list=word_list)
        filled = grid.fill(timeout=timeout, show_progress=False)
        if filled is None:
            return "unfilled", rows
        return "filled", [
            [cell if cell == BLOCK_MARK else filled[row, col].str for col, cell in enumerate(cells)]
            for row, cells in enumerate(rows)
        ]

    return solve


def run(solver: Solver, rows: Rows, words: Mapping[str, int]) -> Run:
    started = time.process_time()
    status, filled = solver(rows)
    seconds = time.process_time() - started
    try:
        entries = check(rows, filled, words) if status == "filled" else []
    except ValueError as fault:
        print(f"A fill of the next grid breaks a rule: {fault}.")
        return Run("wrong", seconds, filled, [])
    return Run(status, seconds, filled, entries)


def load_scores(path: Path | None) -> Mapping[str, int]:
    if path:
        return finish(read_scored(decode(path.read_bytes()))).scores
    listed = importlib.import_module("blacksquare").DEFAULT_WORDLIST
    return {word: round(score * SOLID) for word, score in zip(listed.words, listed.scores)}


def load_grids(folder: Path | None, seed: int) -> dict[str, Rows]:
    if folder:
        paths = sorted(folder.glob("*.txt"))
        return {path.stem: read_grid(decode(path.read_bytes())) for path in paths}
    grids, rng = {}, random.Random(seed)
    for number, side in enumerate(OWN_PATTERNS, 1):
        blocks = finish(block_pattern(from_rows([[""] * side] * side), ROTATIONAL, rng))
        cells = [BLOCK_MARK if cell in blocks else "" for cell in range(side * side)]
        grids[f"own-{number:02}"] = [cells[at : at + side] for at in range(0, len(cells), side)]
    return grids


def race(
    solvers: dict[str, Solver], grids: dict[str, Rows], words: Mapping[str, int], show: bool
) -> None:
    runs: dict[str, list[Run]] = {name: [] for name in solvers}
    print(" " * 16 + "".join(f"{name:>21}" for name in solvers))
    for title, rows in grids.items():
        for name, solver in solvers.items():
            runs[name].append(run(solver, rows, words))
        outcomes = [f"{done[-1].status:>13} {done[-1].seconds:5.2f} s" for done in runs.values()]
        print(f"{title:16}" + "".join(outcomes), flush=True)
        for row in runs["ours"][-1].rows if show else ():
            print(" ".join(cell or "." for cell in row))
    totals = {name: sum(one.seconds for one in done) for name, done in runs.items()}
    for name, done in runs.items():
        filled = sum(one.status == "filled" for one in done)
        wrong = sum(one.status == "wrong" for one in done)
        print(f"{name}: filled {filled} of {len(grids)} in {totals[name]:.1f} s; {wrong} wrong")
    if "blacksquare" in totals:
        print(f"total time, ours over blacksquare's: {totals['ours'] / totals['blacksquare']:.2f}")


def report_dips(solver: Solver, grids: dict[str, Rows], scores: Mapping[str, int]) -> None:
    """How seldom weak entries are used when they are allowed: on daily and themed grids, if any."""
    chosen = [rows for title, rows in grids.items() if re.match(r"daily|themed\b", title)]
    words = {entry: score for entry, score in scores.items() if score >= DIPPED_MINIMUM}
    runs = [run(solver, rows, words) for rows in chosen or grids.values()]
    entries = [entry for one in runs for entry in one.entries]
    share = sum(scores[entry] >= SOLID for entry in entries) / max(1, len(entries))
    filled = sum(one.status == "filled" for one in runs)
    print(
        f"with the minimum at {DIPPED_MINIMUM}: filled {filled} of {len(runs)}, "
        f"and {share:.1%} of entries score {SOLID} or more"
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("folder", nargs="?", type=Path, help="text grids, one to a .txt file")
    parser.add_argument("--words", type=Path, help="a scored word list")
    parser.add_argument("--min-score", type=int, default=SOLID)
    parser.add_argument("--timeout", type=float, default=5.0, help="seconds for each grid")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--alone", action="store_true", help="do not run blacksquare")
    parser.add_argument("--show", action="store_true", help="print our fills")
    options = parser.parse_args()
    scores, grids = load_scores(options.words), load_grids(options.folder, options.seed)
    words = {entry: score for entry, score in scores.items() if score >= options.min_score}
    print(f"{len(words):,} entries score {options.min_score} or more")
    solvers = {"ours": ours(scores, options.min_score, options.timeout, options.seed)}
    if not options.alone:
        solvers["blacksquare"] = rival(words, options.timeout)
    gc.freeze()  # or our time would include scanning the libraries that blacksquare imports
    race(solvers, grids, words, options.show)
    report_dips(ours(scores, DIPPED_MINIMUM, options.timeout, options.seed), grids, scores)


if __name__ == "__main__":
    main()
