"""What every stage proposes, and how proposals become the lines of the list."""

import re
import unicodedata
from collections.abc import Iterable, Mapping
from dataclasses import dataclass

COMMON, WORD, NAME, ABBREVIATION, PHRASE = "c", "w", "n", "a", "p"

SOLID, ACCEPTABLE, GLUE = 50, 40, 30  # and 60 or more is lively
OBSCURE = 20  # below the default minimum score: found by searches, left out of fills
ARCANE = 10  # known only to word-game dictionaries

LENGTHS = range(2, 22)  # up to the width of a Sunday grid


@dataclass(frozen=True)
class Proposal:
    spelling: str  # with its word breaks, which screening needs
    score: int
    kind: str


def words_of(spelling: str) -> list[str]:
    """The words of "Chef's café-bar" are CHEFS, CAFE and BAR."""
    bare = re.sub("['.\u0300-\u036f]", "", unicodedata.normalize("NFD", spelling))
    return re.split("[ _-]", bare.upper())


def entry_of(spelling: str) -> str:
    return "".join(words_of(spelling))


def choose(proposals: Iterable[Proposal], rescored: Mapping[str, int]) -> dict[str, Proposal]:
    """One proposal for each entry: its best score, unless `rescored` overrules that."""
    rivals: dict[str, list[Proposal]] = {}
    for proposal in proposals:
        entry = entry_of(proposal.spelling)
        if len(entry) in LENGTHS and re.fullmatch("[A-Z]+", entry):
            rivals.setdefault(entry, []).append(proposal)
    return {entry: _merge(entry, group, rescored.get(entry)) for entry, group in rivals.items()}


def _merge(entry: str, rivals: list[Proposal], score: int | None) -> Proposal:
    best = max(rivals, key=lambda rival: (rival.score, rival.kind))
    # A word game must accept "china" and "ales", whatever else those letters spell.
    plain = [rival.kind for rival in rivals if rival.kind in (COMMON, WORD)]
    kind = best.kind if not plain else COMMON if COMMON in plain else WORD
    score = best.score if score is None else score
    return Proposal(entry, score, WORD if kind == COMMON and score < ACCEPTABLE else kind)


def write_list(chosen: Mapping[str, Proposal]) -> str:
    return "".join(f"{key};{chosen[key].score};{chosen[key].kind}\n" for key in sorted(chosen))
