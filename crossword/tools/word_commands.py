"""`crossword search`, `fill`, `wordsearch` and `layout`."""

import os
import random
import time
from argparse import Namespace

from crossword.core.errors import PuzzleError
from crossword.core.grid import grid_string
from crossword.core.puzzle import Puzzle
from crossword.core.steps import finish
from crossword.make.fill import autofill
from crossword.make.layout import make_layout
from crossword.make.wordsearch import make_wordsearch
from crossword.make.wordsearch.directions import directions_named
from crossword.search.scoring import points
from crossword.search.survey import survey
from crossword.text.grids import read_board
from crossword.text.lists import read_word_list
from crossword.text.pairs import read_pair_list
from crossword.tools.file_commands import picture, save, summary, to_json
from crossword.tools.inputs import STDIN, load_puzzle, text_of, warn
from crossword.tools.resources import RUDE_LIST, WORD_LIST
from crossword.words.index import build_index
from crossword.words.scored import ScoredList, read_scored
from crossword.words.shipped import plain_words, read_rude

NOT_FILLED = 1
_MOST_ABSENT = 50  # more would be a dictionary's, which nobody wants listed


def search(options: Namespace) -> None:
    """Find the words in a board of letters."""
    if options.board == options.words == STDIN:
        raise PuzzleError("Standard input can give only one of the board and the words.")
    board = _board(options.board)
    words = _words(options.words) if options.words else plain_words(_scored(None))
    least = (1 if options.words else 3) if options.min_length is None else options.min_length
    result = finish(survey(board, words, options.mode, least))
    if options.json:
        found = [{"word": word, "path": path} for word, path in result.found.items()]
        print(to_json({"words": found, "score": result.score}))
        return
    width = max(map(len, result.found), default=0)
    for word, path in result.found.items():
        print(f"{word:{width}}  {points(word):2}  {_path_text(path)}")
    if options.words and 0 < len(result.absent) <= _MOST_ABSENT:
        print(f"Not found: {', '.join(result.absent)}")
    print(f"{len(result.found):,} found, worth {result.score:,}")


def fill(options: Namespace) -> int:
    """Fill the empty cells of crossword grids."""
    puzzles = [load_puzzle(name) for name in options.grids]
    index = finish(build_index(_scored(options.words).scores, options.min_score))
    seed = random.randrange(2**30) if options.seed is None else options.seed
    status = 0
    for name, puzzle in zip(options.grids, puzzles):
        started = time.monotonic()
        result = finish(
            autofill(puzzle, index, seed=seed, timeout=options.timeout, clock=time.monotonic)
        )
        seconds, rows = round(time.monotonic() - started, 3), _rows(puzzle, result.letters)
        if options.json:
            print(to_json({"status": result.status, "rows": rows, "seconds": seconds}), flush=True)
        else:
            heading = f"{name}: {result.status} in {seconds:.2f} s (seed {seed}). {result.message}"
            print(f"{heading.strip()}\n{grid_string(rows)}\n", flush=True)
        if result.status != "filled":
            status = NOT_FILLED
    return status


def wordsearch(options: Namespace) -> None:
    """Hide a list of words in a word search."""
    steps = make_wordsearch(
        _words(options.words),
        random.Random(options.seed),
        size=options.size,
        directions=directions_named(options.directions),
        rude=read_rude(RUDE_LIST.read_text(encoding="utf-8")),
    )
    made = finish(steps)
    if options.json:
        placed = [{"word": word, "path": path} for word, path in made.placed]
        print(to_json({"rows": made.rows, "placed": placed, "unplaced": _reasons(made.unplaced)}))
        return
    print(f"{grid_string(made.rows)}\n")
    for word, path in made.placed:
        print(f"{word}  {_path_text([path[0], path[-1]])}")
    _print_unplaced(made.unplaced)


def layout(options: Namespace) -> None:
    """Make a free-form crossword from answers and clues."""
    with text_of(options.words) as text:
        listed = read_pair_list(text)
        made = finish(make_layout(listed.pairs, random.Random(options.seed)))
    warn(listed.notes)
    if options.out:
        save(made.puzzle, options.out)
    if options.json:
        print(to_json(summary(made.puzzle) | {"unplaced": _reasons(made.unplaced)}))
    else:
        print(picture(made.puzzle))
        _print_unplaced(made.unplaced)


def _board(argument: str) -> list[list[str]]:
    looks_typed = any(mark in argument.strip() for mark in " \n") and "." not in argument
    if looks_typed and not os.path.exists(argument):
        return read_board(argument)
    with text_of(argument) as text:
        return read_board(text)


def _words(name: str) -> list[str]:
    with text_of(name) as text:
        listed = finish(read_word_list(text))
        if not listed.words:
            raise PuzzleError("The list holds no words. Write one a line.")
    warn(listed.notes)
    return listed.words


def _scored(name: str | None) -> ScoredList:
    with text_of(name or WORD_LIST) as text:
        listed = finish(read_scored(text))
        if not listed.scores:
            raise PuzzleError("The list holds no words. Write a word a line, or WORD;SCORE.")
    warn(listed.notes)
    if listed.bad_count:
        number, line = listed.bad_lines[0]
        warn(
            [f"{name}: bad lines skipped: {listed.bad_count:,}. The first is line {number}: {line}"]
        )
    return listed


def _rows(puzzle: Puzzle, letters: tuple[str, ...]) -> list[list[str]]:
    cells = tuple(cell.replace(answer=letter) for cell, letter in zip(puzzle.cells, letters))
    return puzzle.replace(cells=cells).rows()


def _path_text(path: list[tuple[int, int]]) -> str:
    return " ".join(f"({row},{col})" for row, col in path)


def _reasons(unplaced: list[tuple[str, str]]) -> list[dict[str, str]]:
    return [{"word": word, "reason": reason} for word, reason in unplaced]


def _print_unplaced(unplaced: list[tuple[str, str]]) -> None:
    for word, reason in unplaced:
        print(f"Left out: {word}. {reason}")
