"""Put the stages together."""

from collections.abc import Iterator, Mapping
from dataclasses import replace
from itertools import chain

from crossword.clues.audience import MATURE_LEVEL, labels
from scripts.clues.labels import bank_rows
from scripts.wordlist.british import with_british
from scripts.wordlist.entries import (
    ARCANE,
    COMMON,
    RARE,
    RESERVE,
    UNPROVED,
    UNREAD,
    WORD,
    Proposal,
    choose,
    entry_of,
)
from scripts.wordlist.grades import graded
from scripts.wordlist.notes import read_notes, read_scores
from scripts.wordlist.phrases import dictionary_phrases
from scripts.wordlist.plain import plain_words
from scripts.wordlist.proper import abbreviations, contractions, names
from scripts.wordlist.reserve import reserve
from scripts.wordlist.screen import Screen
from scripts.wordlist.segment import Compounds, Segmenter
from scripts.wordlist.sources import Sources
from scripts.wordlist.supplement import supplement

RARE_LEVEL, WORD_GAME_LEVEL = 70, 80  # SCOWL's: in large dictionaries only, and in none at all
SHORTEST_SELDOM_USED = 7  # shorter ones look like scraps


def assemble(sources: Sources, screen: Screen) -> dict[str, Proposal]:
    """One screened and fully spelt proposal for each entry."""
    chosen = candidates(sources, screen)
    read = read_scores("approved") | read_scores("grades")
    grades = {entry_of(spelling): grade for spelling, grade in read.items()}
    chosen = graded(with_british(vetted(chosen, sources, screen), sources), grades, labels())
    hyphenated, compounds = _hyphenated(sources), Compounds(sources)
    return {
        entry: replace(one, spelling=compounds.mark(hyphenated.get(one.spelling, one.spelling)))
        for entry, one in chosen.items()
    }


def candidates(sources: Sources, screen: Screen) -> dict[str, Proposal]:
    """The best proposal for each entry that passes the screen."""
    stages = (plain_words, names, abbreviations, contractions, dictionary_phrases)
    own = list(chain(supplement(), *(stage(sources) for stage in stages)))
    segmenter = Segmenter(sources, [*(proposal.spelling for proposal in own), *screen.banned])
    spare = reserve(sources, segmenter, choose(own, {}))
    rescored = read_scores("rescored")
    by_hand = chain(_rescored(rescored), _clued())
    return choose(
        chain(screen.apply(own), filter(screen.passes, spare), screen.apply(by_hand)),
        {entry_of(spelling): score for spelling, score in rescored.items()},
    )


def vetted(chosen: Mapping[str, Proposal], sources: Sources, screen: Screen) -> dict[str, Proposal]:
    """Only what a dictionary holds, or someone has read, may reach a default fill.

    Innocent words can make a crude phrase, which no screen would notice.
    """
    spellings = chain(*read_notes("approved").values(), (row[0] for row in bank_rows()))
    breaks = {entry_of(spelling): spelling.upper() for spelling in spellings}
    rescored = set(map(entry_of, read_scores("rescored")))
    read = rescored.union(breaks)
    junk = set(map(entry_of, read_notes("rejected")["junk"]))
    listed = sorted([*sources.words.items(), *sources.variants.items()], key=lambda pair: -pair[1])
    levels = {entry_of(word): level for word, level in listed}  # the commonest of each

    def vet(entry: str, one: Proposal) -> Proposal:
        level = levels.get(entry, WORD_GAME_LEVEL)
        is_doubtful = one.kind == RESERVE or (one.score == UNPROVED and level >= WORD_GAME_LEVEL)
        if is_doubtful and entry not in read:
            one = replace(one, score=min(one.score, UNREAD))
        is_mature = screen.is_mature(one.spelling) or MATURE_LEVEL in labels().get(entry, "")
        if _is_seldom_used(entry, one, sources) and entry not in rescored and not is_mature:
            one = replace(one, score=UNPROVED)
        if one.kind == RESERVE:
            one = replace(one, spelling=breaks.get(entry, one.spelling))
        is_rare = levels.get(entry, 0) >= RARE_LEVEL and entry not in labels()
        if one.kind == WORD and is_rare and one.score <= UNPROVED:
            one = replace(one, kind=RARE)
        if is_mature:
            one = replace(one, is_mature=True, kind=WORD if one.kind == COMMON else one.kind)
        return one

    kept = (vet(entry, one) for entry, one in chosen.items() if entry not in junk)
    # A score that was set by hand does not overrule the screen.
    return {entry_of(one.spelling): one for one in screen.apply(kept)}


def _is_seldom_used(entry: str, one: Proposal, sources: Sources) -> bool:
    """A real word that few have had need of, such as RESEATS. It will do as a last resort."""
    is_listed = sources.words.get(entry.lower(), RARE_LEVEL) < RARE_LEVEL
    return is_listed and len(entry) >= SHORTEST_SELDOM_USED and one.score < UNPROVED


def _rescored(rescored: dict[str, int]) -> Iterator[Proposal]:
    """Entries that have been read and scored stay in the list, with any breaks noted."""
    for spelling, score in rescored.items():
        yield Proposal(spelling, score if " " in spelling else ARCANE, RESERVE)


def _clued() -> Iterator[Proposal]:
    """So that the list has every entry of the clue bank. Its label will give it a score."""
    for spelling, *_ in bank_rows():
        yield Proposal(spelling, ARCANE, RESERVE)


def _hyphenated(sources: Sources) -> dict[str, str]:
    """The phrases that WordNet writes with hyphens, keyed by their spaced spelling.

    Where it has both, the spaces stay, except after a single letter as in X-RAY.
    """
    spellings = {lemma.spelling.upper().replace("'", "") for lemma in sources.lemmas}
    return {
        spelling.replace("-", " "): spelling
        for spelling in sorted(spellings)
        if "-" in spelling and (spelling[1] == "-" or spelling.replace("-", " ") not in spellings)
    }
