"""Choosing among an entry's clues, so that a puzzle's clues suit its solver and each other."""

from __future__ import annotations

import re
from collections.abc import Collection, Sequence
from math import inf
from random import Random
from typing import TYPE_CHECKING

from crossword.clues.audience import CHILDREN, GENERAL, check_audience
from crossword.clues.giveaways import answer_stems, starts_in, stems_in
from crossword.clues.lookup import BankClue, bank_clues, suggestions
from crossword.clues.topics import english_topic_clues, topic_of
from crossword.core.markup import escape, plain

if TYPE_CHECKING:
    from crossword.core.puzzle import Puzzle

# How likely a clue is to be chosen, beside a plain easy one at 1.
_HARDER_WHEN_EASY, _HARDER_WHEN_HARDER = 0.5, 5
_BLANK = 0.7  # so that about one clue in eleven of an easy puzzle is a blank
_ECHO = 0.001  # one with a word that begins as an answer does, as "nice" does with NICER


def clue_puzzle(
    puzzle: Puzzle,
    *,
    audience: str = GENERAL,
    british: bool = False,
    harder: bool = False,
    seed: int = 0,
) -> Puzzle:
    """The puzzle with its empty clues filled, where the entry is whole and has a suggestion."""
    entries = [puzzle.entry(clue.cells) for clue in puzzle.clues]
    empty = [number for number, clue in enumerate(puzzle.clues) if not clue.text.strip()]
    texts = choose_clues(
        [entries[number] for number in empty],
        entries,
        [plain(clue.text) for clue in puzzle.clues],
        own={entries[number] for number in empty if puzzle.clues[number].own},
        audience=audience,
        british=british,
        harder=harder,
        seed=seed,
    )
    clues = list(puzzle.clues)
    for number, text in zip(empty, texts):
        if text:
            clues[number] = clues[number].replace(text=escape(text), suggested=True)
    return puzzle.replace(clues=tuple(clues))


def choose_clues(
    entries: Sequence[str],
    answers: Collection[str] = (),
    used: Collection[str] = (),
    *,
    own: Collection[str] = (),
    audience: str = GENERAL,
    british: bool = False,
    harder: bool = False,
    seed: int = 0,
) -> list[str]:
    """A different clue for each of `entries`, or "" for one that has no suggestion.

    None is among those `used`, nor holds one of the grid's `answers` if another will do.
    The maker's `own` entries get their plainest clue, in their topic's sense if they have one.
    """
    check_audience(audience)
    topic = topic_of(own)
    topic_clues = topic.clues() if topic else {}
    # The answers are part of the seed, so that two puzzles differ even when their seeds do not.
    rng = Random(" ".join([str(seed), *sorted(answers)]))
    starts = starts_in(" ".join([*answers, *entries]))

    def clues_for(entry: str) -> list[str]:
        if entry not in own:
            return _shuffled(entry, audience, british, harder, starts, rng)
        if entry in topic_clues:  # another sense would be worse than a giveaway
            return [topic_clues[entry]]
        written = suggestions(entry, audience=audience, british=british, harder=harder)
        return written or [clue for clue in [english_topic_clues().get(entry)] if clue]

    options = [clues_for(entry) for entry in entries]
    stems = answer_stems([*answers, *entries])
    taken = {_as_read(clue) for clue in used}
    chosen = [""] * len(entries)
    # An entry with one clue goes before another that could take it and has a second.
    for place in sorted(range(len(entries)), key=lambda at: len(options[at])):
        chosen[place] = _first_free(entries[place], options[place], stems, taken)
        taken.add(_as_read(chosen[place]))
    return chosen


def clashes(puzzle: Puzzle) -> list[tuple[str, ...]]:
    """Each clue that gives away an answer, as the entries of which one must go to mend that.

    A suggested clue would go with its own entry, which comes first. The maker's entries never go.
    """
    entries = [puzzle.entry(clue.cells) for clue in puzzle.clues]
    own = {entry for clue, entry in zip(puzzle.clues, entries) if clue.own}
    stems = {entry: answer_stems([entry]) for entry in entries}
    found: list[tuple[str, ...]] = []
    for clue, entry in zip(puzzle.clues, entries):
        in_clue = stems_in(plain(clue.text))
        held = [other for other in stems if other != entry and stems[other] & in_clue]
        found += [(entry, other) if clue.suggested else (other,) for other in held]
        if clue.suggested and clue.text.endswith(_hints(entry)):
            found.append((entry,))
    without_own = [tuple(entry for entry in clash if entry not in own) for clash in found]
    return [clash for clash in without_own if clash]


def spoiled_entries(puzzle: Puzzle) -> set[str]:
    """The entries to fill again without, so that no clue of this puzzle gives away an answer."""
    return {clash[0] for clash in clashes(puzzle)}


def _shuffled(
    entry: str, audience: str, british: bool, harder: bool, starts: set[str], rng: Random
) -> list[str]:
    """Its clues in a random order, each as likely to lead as its weight says.

    `starts` are those of the grid's answers.
    """

    def wait(clue: BankClue) -> float:
        if clue.is_harder and audience == CHILDREN and not harder:
            return inf
        weight = _BLANK if "___" in clue.text else 1
        if not starts.isdisjoint(starts_in(clue.text)):
            weight *= _ECHO
        if clue.is_harder:
            weight *= _HARDER_WHEN_HARDER if harder else _HARDER_WHEN_EASY
        return rng.expovariate(weight)

    clues = [clue for clue in bank_clues(entry) if clue.suits(audience, british)]
    return [clue.text for clue in sorted(clues, key=wait)]


def _first_free(entry: str, clues: list[str], stems: set[str], taken: set[str]) -> str:
    clues = sorted(clues, key=lambda clue: not stems.isdisjoint(stems_in(clue)))
    # Synonyms may have only one clue between them.
    hinted = [f"{clue} {hint}" for hint in _hints(entry) for clue in clues]
    return next((clue for clue in clues + hinted if _as_read(clue) not in taken), "")


def _as_read(clue: str) -> str:
    """The same for clues that differ only in case or punctuation, as "Me too" and "Me too!" do."""
    return " ".join(re.findall(r"\w+", clue.casefold()))


def _hints(entry: str) -> tuple[str, str]:
    return f"(starts with {entry[:1]})", f"(ends with {entry[-1:]})"
