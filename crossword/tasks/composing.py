"""Crosswords from rows of (answer, clue): making one, and changing it afterwards."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator
from dataclasses import replace
from functools import partial
from random import Random
from string import ascii_uppercase

from crossword.clues import suggestions
from crossword.composing.answers import answers_in, parts_of_all
from crossword.composing.ladder import Demands, Ladder
from crossword.composing.lattice.lines import FILL_LENGTHS
from crossword.composing.layout import make_layout
from crossword.composing.message import missing_letters, without_message
from crossword.composing.reworking import with_words
from crossword.composing.shapes import FREE_FORM, LOOSE, entries_in
from crossword.core.errors import PuzzleError
from crossword.core.markup import escape, plain
from crossword.core.puzzle import Puzzle
from crossword.core.steps import Step, Task, staged
from crossword.tasks.specification import (
    TIMEOUT,
    AnswerRows,
    ComposeOptions,
    Composition,
    Specification,
    read_answers,
)

__all__ = ["ComposeOptions", "another_clue", "compose", "layout", "prepare", "revise", "swap_entry"]

FITTING, IMPROVING = "Fitting your words…", "Looking for a better grid…"
GRACE = 5  # seconds past the time limit, at most, rather than have no puzzle at all


def compose(
    rows: AnswerRows,
    options: ComposeOptions,
    clock: Callable[[], float],
    start: Puzzle | None = None,
) -> Task[Composition]:
    """The best puzzle that holds the answers. Each better one is a step's partial result.

    It keeps the title and clues of a `start`, and its grid too unless a better one is found.
    """
    deadline = clock() + options.timeout
    wanted = Specification(*read_answers(rows, options), options)
    if wanted.is_free_form:
        return wanted.finished((yield from _laid_out(wanted)), start)
    effort = options.timeout / TIMEOUT
    demands = Demands(options.size, options.style, options.theme, len(wanted.letters), effort)
    vet = partial(wanted.vetted, earlier=start, rng=Random(options.seed))
    has_clash = partial(wanted.has_clash, earlier=start)
    ladder = Ladder(wanted.answers, wanted.fill_index(), demands, vet, has_clash, options.seed)
    made = None
    if start and _could_be_result(start, wanted):
        ladder.best = without_message(start)
        made = wanted.finished(ladder.best, start)
    for grid in ladder.climb():
        if grid:
            made = wanted.finished(grid, start)
        yield Step(IMPROVING if made else FITTING, partial=made if grid else None)
        if clock() >= deadline + (0 if made else GRACE):
            break
    if made is None:
        remedy = "shorten the message" if wanted.message else "choose no size or style"
        raise PuzzleError(f"Time ran out before any grid was filled. Allow more time, or {remedy}.")
    return made


def prepare(options: ComposeOptions) -> Task[None]:
    """Read the words and clues that a first puzzle needs, a file at a time."""
    index = Specification([], False, replace(options, style=None)).fill_index()
    for length in FILL_LENGTHS:
        index.count(length)
        yield Step("")
    for letter in ascii_uppercase:
        suggestions(letter)
        yield Step("")


def layout(rows: AnswerRows, options: ComposeOptions) -> Task[Composition]:
    """A free-form crossword of the answers alone, in any language, with only the clues given."""
    return compose(rows, replace(options, style=FREE_FORM, suggests=False), clock=lambda: 0)


def revise(
    puzzle: Puzzle, rows: AnswerRows, options: ComposeOptions, clock: Callable[[], float]
) -> Task[Composition]:
    """The puzzle brought in line with its rows and message, keeping as much of it as possible."""
    wanted = Specification(*read_answers(rows, options), options)
    before = set(parts_of_all(answers_in(puzzle)))
    has_new_theme = options.theme and before != set(wanted.words)
    if wanted.has_shape_of(puzzle) and not has_new_theme:
        if wanted.is_free_form:
            return wanted.finished((yield from _laid_out(wanted, puzzle)), puzzle)
        gone = before.difference(wanted.words)
        if grid := (yield from staged(FITTING, _reworked(puzzle, wanted, gone))):
            return wanted.finished(grid, puzzle)
    return (yield from compose(rows, options, clock, puzzle))


def swap_entry(puzzle: Puzzle, number: int, options: ComposeOptions) -> Task[Composition]:
    """The puzzle without the entry of this clue, and refilled round it."""
    clue = puzzle.clues[number]
    entry = puzzle.entry(clue.cells)
    if clue.own:
        raise PuzzleError(f"{entry} is one of your own words. Change it in your list.")
    options = replace(options, message=puzzle.hidden_message, theme=False)
    wanted = Specification(answers_in(puzzle), False, options)
    steps = _reworked(puzzle, wanted, {entry})
    if grid := (yield from staged("Finding another word…", steps)):
        return wanted.finished(grid, puzzle)
    raise PuzzleError(f"No other word fits in place of {entry}. Try another grid.")


def another_clue(puzzle: Puzzle, number: int, options: ComposeOptions) -> Puzzle:
    """The puzzle with the next suggestion for this clue's entry. After the last comes the first."""
    clue = puzzle.clues[number]
    entry, text = puzzle.entry(clue.cells), plain(clue.text)
    texts = suggestions(entry, audience=options.audience, british=options.british)
    after = texts.index(text) + 1 if text in texts else 0
    taken = {plain(other.text) for other in puzzle.clues}
    fresh = [one for one in texts[after:] + texts[:after] if one not in taken]
    if not fresh:
        raise PuzzleError(f"There is no other clue for {entry}. Write your own, or swap the word.")
    clues = list(puzzle.clues)
    clues[number] = clue.replace(text=escape(fresh[0]), suggested=True, explanation="")
    return puzzle.replace(clues=tuple(clues))


def _laid_out(wanted: Specification, earlier: Puzzle | None = None) -> Task[Puzzle]:
    steps = make_layout(wanted.words, Random(wanted.options.seed), earlier)
    grid = yield from staged(FITTING, steps)
    if missing := missing_letters(grid, wanted.letters):
        raise PuzzleError(
            f"Your words have too few letters for the message. It needs {', '.join(missing)} too. "
            "Add a word, change the message, or make a full crossword."
        )
    return grid


def _reworked(
    puzzle: Puzzle, wanted: Specification, gone: Collection[str]
) -> Generator[None, None, Puzzle | None]:
    """The grid with the wanted words and letters, and without what has `gone`."""
    options, grid = wanted.options, without_message(puzzle)
    entries, rng = set(entries_in(grid)), Random(options.seed)
    has_same_words = entries.issuperset(wanted.words) and entries.isdisjoint(gone)
    if has_same_words and not missing_letters(grid, wanted.letters):
        return grid
    changed = yield from with_words(
        grid,
        wanted.words,
        wanted.fill_index(gone),
        rng,
        keeps_shape=options.style not in (None, LOOSE),
        may_grow=not options.size,
    )
    return changed and (yield from wanted.vetted(changed, True, puzzle, rng, gone))


def _could_be_result(puzzle: Puzzle, wanted: Specification) -> bool:
    is_listed = set(parts_of_all(answers_in(puzzle))) <= set(wanted.words)
    return is_listed and wanted.has_shape_of(puzzle) and not missing_letters(puzzle, wanted.letters)
