"""What all the puzzles made ahead share: their words, their clues and their files."""

from __future__ import annotations

import json
from collections.abc import Iterator, Mapping, Sequence
from datetime import date, timedelta
from functools import cache
from pathlib import Path
from random import Random

from crossword.clues import spoiled_entries
from crossword.clues.audience import (
    FAMILY,
    entries_for,
    is_abbreviation,
    is_minor_name,
    is_sidelined,
)
from crossword.clues.giveaways import answer_stems, stems_in
from crossword.clues.lookup import BankClue, bank_clues
from crossword.composing.shapes import entries_in
from crossword.core.data import STATIC
from crossword.core.document import from_document, to_document
from crossword.core.fields import dumps
from crossword.core.markup import escape
from crossword.core.numbering import numbered
from crossword.core.puzzle import Puzzle
from crossword.core.stems import shared_words
from crossword.web.daily import calendar, series
from crossword.words.builtin import builtin_list
from crossword.words.index import FillIndex

MIN_SCORE = 40


@cache
def unwanted() -> frozenset[str]:
    """Entries, and whole clues, that the bank allows but a daily puzzle is better without."""
    lines = Path(__file__).with_name("unwanted.txt").read_text(encoding="utf-8").splitlines()
    return frozenset(line for line in lines if not line.startswith("#"))


@cache
def fair_entries(audience: str = FAMILY) -> frozenset[str]:
    """Everyone gets the same puzzle, so both sides of the Atlantic must know its words."""
    known = entries_for(audience) & entries_for(audience, british=True)
    return frozenset(
        entry
        for entry in known - unwanted()
        if not (is_abbreviation(entry) or is_minor_name(entry) or is_sidelined(entry))
        and fair_clues(entry)
    )


def fair_clues(entry: str) -> list[BankClue]:
    clues = [clue for clue in bank_clues(entry) if clue.suits(FAMILY, british=True)]
    return [clue for clue in clues if clue.text not in unwanted()]


def index_of(entries: frozenset[str]) -> FillIndex:
    return builtin_list().index(MIN_SCORE, classroom=True).only(entries)


def clued(grid: Puzzle, harder: float, rng: Random, given: Mapping[str, str] = {}) -> Puzzle:
    """With about this share of harder clues, where the entries have them.

    An entry stays unclued if each of its clues is taken or holds one of the answers.
    """
    puzzle = numbered(grid)
    entries = [puzzle.entry(clue.cells) for clue in puzzle.clues]
    stems, texts = answer_stems(entries), {}
    options = {
        entry: [clue for clue in fair_clues(entry) if stems.isdisjoint(stems_in(clue.text))]
        for entry in entries
    }
    able = [entry for entry in entries if any(clue.is_harder for clue in options[entry])]
    hard = rng.sample(able, round(harder * len(able)))
    for entry in sorted(entries, key=lambda entry: len(options[entry])):
        free = [clue for clue in options[entry] if clue.text not in texts.values()]
        rng.shuffle(free)
        free.sort(key=lambda clue: clue.is_harder != (entry in hard))
        texts[entry] = given.get(entry) or (free[0].text if free else "")
    clues = [clue.replace(text=escape(texts[entry])) for entry, clue in zip(entries, puzzle.clues)]
    return puzzle.replace(clues=tuple(clues), style="")


def faults(puzzle: Puzzle) -> set[str]:
    """The entries that have no clue, that a clue gives away, or that repeat a word."""
    unclued = {puzzle.entry(clue.cells) for clue in puzzle.clues if not clue.text}
    entries, index = entries_in(puzzle), builtin_list().index()
    shared = shared_words([index.words_in(entry) for entry in entries])
    repeats = {min((entries[place] for place in places), key=len) for _, places in shared}
    return unclued | repeats | spoiled_entries(puzzle)


def weeks(name: str) -> Iterator[tuple[str, list[date]]]:
    """Each file of a weekly series, with the days on which it is first played."""
    first = date(*calendar.FIRST_DAY)
    for week in range(series.WEEKS):
        days = [first + timedelta(weeks=week, days=day - first.weekday()) for day in range(7)]
        yield series.place_of(name, (days[0].year, days[0].month, days[0].day))[0], days


def read_lines(file: str, count: int) -> list[str]:
    """A line for each puzzle, which is "" until it has been made."""
    path = STATIC / file
    lines = path.read_text(encoding="utf-8").splitlines() if path.exists() else []
    return lines + [""] * (count - len(lines))


def write_lines(file: str, lines: Sequence[str]) -> None:
    (STATIC / file).parent.mkdir(exist_ok=True)
    (STATIC / file).write_text("".join(line + "\n" for line in lines), encoding="utf-8")


def puzzle_of(line: str) -> Puzzle:
    return from_document(json.loads(line))


def line_of(puzzle: Puzzle) -> str:
    return dumps(to_document(puzzle))
