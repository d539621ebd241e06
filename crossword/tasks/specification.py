"""What a maker asks of a composed crossword: the options, and the list and message as read."""

from __future__ import annotations

from collections.abc import Collection, Generator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from random import Random
from typing import TypeAlias

from crossword.clues import clashes, clue_puzzle
from crossword.clues.audience import FAMILY, check_audience, entries_for
from crossword.composing import answers as listing
from crossword.composing.answers import ListedAnswer, parts_of_all
from crossword.composing.clueing import with_clues
from crossword.composing.entries import clued_list, index_for
from crossword.composing.kinship import echoing, giveaways
from crossword.composing.message import missing_letters, read_message, with_letters, with_message
from crossword.composing.reworking import with_words
from crossword.composing.shapes import FREE_FORM, GRID_STYLES, LOOSE, entries_in, grid_style
from crossword.composing.sizing import LARGEST, MOST_LETTERS, SMALLEST
from crossword.core.errors import PuzzleError
from crossword.core.letters import cells_of
from crossword.core.puzzle import AMERICAN, BARRED, BRITISH, Puzzle
from crossword.words.index import FillIndex

TIMEOUT = 20  # seconds. The effort is in proportion, so a seed and a timeout give one puzzle.
VETTING_ROUNDS = 10  # each replaces one entry

AnswerRows: TypeAlias = Sequence[tuple[str, str]]  # each answer as typed, and its clue or ""


@dataclass(frozen=True)
class ComposeOptions:
    seed: int = 0
    size: int | None = None  # None for whichever is best, and so for the style
    style: str | None = None
    theme: bool = False  # the answers go Across in symmetric slots, in order
    accents: bool = True  # whether a free-form grid keeps them. A filled one never does.
    message: str = ""  # to hide in the grid
    audience: str = FAMILY
    british: bool = False
    harder: bool = False  # clues
    suggests: bool = True  # whether the bank clues the entries that have no clue
    rejected: Collection[str] = ()  # entries that the maker has swapped out, and never wants back
    timeout: float = TIMEOUT

    def __post_init__(self) -> None:
        if self.size is not None and not SMALLEST <= self.size <= LARGEST:
            raise PuzzleError(
                f"The size is {self.size}, but it must be from {SMALLEST} to {LARGEST}."
            )
        if self.style not in (None, *GRID_STYLES):
            raise PuzzleError(
                f"The style must be one of {', '.join(GRID_STYLES)}, not {self.style!r}."
            )
        check_audience(self.audience)


@dataclass(frozen=True)
class Composition:
    puzzle: Puzzle
    answers: list[ListedAnswer]  # one for each row. Each that was left out has its `problem`.

    @property
    def unplaced(self) -> list[tuple[str, str]]:
        return [(answer.typed, answer.problem) for answer in self.answers if answer.problem]


def read_answers(rows: AnswerRows, options: ComposeOptions) -> tuple[list[ListedAnswer], bool]:
    """What each row becomes, and whether that is in a free-form grid."""
    if options.style != FREE_FORM:
        shortest = 3 if options.style in (AMERICAN, BARRED) or options.theme else 2
        side = options.size or LARGEST
        answers = listing.for_filled_grid(rows, side, shortest=shortest, british=options.british)
        is_bound = bool(options.size or options.style or options.theme)
        is_too_long = len("".join(parts_of_all(answers))) > MOST_LETTERS
        if is_bound or (listing.is_latin(rows) and not is_too_long):
            return answers, False
    return listing.for_free_form(rows, accents=options.accents, british=options.british), True


class Specification:
    """A list and its options, checked. Any grid that meets it can be `finished` as a puzzle."""

    def __init__(
        self, answers: list[ListedAnswer], is_free_form: bool, options: ComposeOptions
    ) -> None:
        self.answers, self.is_free_form, self.options = answers, is_free_form, options
        self.words = parts_of_all(answers)
        self._check_answers()
        self.message = read_message(
            options.message, is_free_form, accents=options.accents, british=options.british
        )
        self.letters = cells_of(self.message)

    def _check_answers(self) -> None:
        if self.is_free_form and not self.answers:
            raise PuzzleError("The list has no words. Give at least one.")
        for answer in self.answers:
            name = f'"{answer.typed[:40]}"'
            if not self.words:
                raise PuzzleError(f"No answer can be used. {name}: {answer.problem}")
            if self.options.theme and len(answer.parts) != 1:
                problem = answer.problem or "It is longer than a row. Use a larger size."
                raise PuzzleError(f"A theme needs all its entries. {name}: {problem}")

    def has_shape_of(self, puzzle: Puzzle) -> bool:
        style, wanted = grid_style(puzzle), self.options.style
        if self.is_free_form or style == FREE_FORM:
            return self.is_free_form and style == FREE_FORM
        is_styled = wanted in (None, style) or (wanted, style) == (LOOSE, BRITISH)
        return is_styled and self.options.size in (None, puzzle.width)

    def fill_index(self, unwanted: Collection[str] = ()) -> FillIndex:
        """The audience's entries, but for those that would give an answer or a clue away."""
        options = self.options
        unwanted = {*self._giveaways, *options.rejected, *unwanted}
        is_tight = options.style in (AMERICAN, BARRED) or (options.theme and not options.style)
        with_sidelined = is_tight and bool(self.words)
        return index_for(options.audience, options.british, unwanted, with_sidelined=with_sidelined)

    @cached_property
    def _giveaways(self) -> set[str]:
        entries = entries_for(self.options.audience, self.options.british)
        return giveaways(self.answers, entries, clued_list().index())

    def vetted(
        self,
        grid: Puzzle,
        is_thorough: bool,
        earlier: Puzzle | None,
        rng: Random,
        unwanted: Collection[str] = (),
    ) -> Generator[None, None, Puzzle | None]:
        """The grid, refilled until it has the message's letters and nothing is given away.

        Without the letters there is no result. A giveaway or near repeat is borne if no refill
        can avoid it, or unless it `is_thorough`.
        """
        words = [word for word in self.words if word in entries_in(grid)]
        unwanted, tried = set(unwanted), set[str]()
        vetted = yield from self._with_letters(grid, words, unwanted, rng, is_new=not earlier)
        for _ in range(VETTING_ROUNDS if is_thorough else 0):
            found = self._blemishes(vetted, earlier) if vetted else []
            entry = next((one for clash in found for one in clash if one not in tried), None)
            if not (vetted and entry):
                break
            tried.add(entry)
            without = unwanted | {entry}
            index = self.fill_index(without)
            changed = yield from with_words(vetted, words, index, rng, keeps_shape=True)
            if changed and (
                changed := (yield from self._with_letters(changed, words, without, rng))
            ):
                vetted, unwanted = changed, without
        return vetted

    def has_clash(self, grid: Puzzle, earlier: Puzzle | None) -> bool:
        return bool(clashes(self._clued(grid, earlier)))

    def _blemishes(self, grid: Puzzle, earlier: Puzzle | None) -> list[tuple[str, ...]]:
        """Giveaways, and then near repeats, each as the entries of which one must go."""
        seen = entries_in(earlier) if earlier else ()
        repeats = echoing(sorted(entries_in(grid)), settled={*self.words, *seen})
        return clashes(self._clued(grid, earlier)) + repeats

    def _with_letters(
        self, grid: Puzzle, words: list[str], unwanted: set[str], rng: Random, is_new: bool = True
    ) -> Generator[None, None, Puzzle | None]:
        """A grid that the maker has seen would rather grow than be given up."""
        if not missing_letters(grid, self.letters):
            return grid
        index, may_grow = self.fill_index(unwanted), not (is_new or self.options.size)
        return (yield from with_letters(grid, self.letters, words, index, rng, may_grow=may_grow))

    def finished(self, grid: Puzzle, earlier: Puzzle | None) -> Composition:
        """A filled grid with its clues and message, and whatever else an `earlier` puzzle had."""
        if earlier:
            grid = earlier.replace(
                width=grid.width, height=grid.height, cells=grid.cells, style=grid.style,
                hidden_message="", message_cells=(),
            )  # fmt: skip
        puzzle = self._clued(grid, earlier)
        if self.message:
            keep = earlier.message_cells if earlier and earlier.width == puzzle.width else ()
            puzzle = with_message(puzzle, self.message, Random(self.options.seed), keep)
        held = {puzzle.entry(clue.cells) for clue in puzzle.clues if clue.own}
        answers = [
            one if one.problem or one.entry in held else replace(one, problem=self._no_room(puzzle))
            for one in self.answers
        ]
        return Composition(puzzle, answers)

    def _clued(self, grid: Puzzle, earlier: Puzzle | None) -> Puzzle:
        options = self.options
        puzzle = with_clues(grid, self.answers, clued_list().index().written, earlier)
        if not options.suggests:
            return puzzle
        return clue_puzzle(
            puzzle,
            audience=options.audience,
            british=options.british,
            harder=options.harder,
            seed=options.seed,
        )

    def _no_room(self, puzzle: Puzzle) -> str:
        if self.is_free_form:
            return "It has no place to cross the others. Add words that share its letters."
        is_bound = self.options.size or self.options.style
        remedy = "Move it up the list, or choose no size or style." if is_bound else "Respell it."
        return f"No place was found for it in this {puzzle.width} × {puzzle.height} grid. {remedy}"
