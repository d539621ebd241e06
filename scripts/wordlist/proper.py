"""Score names, abbreviations and contractions, which SCOWL lists apart from plain words."""

from collections.abc import Iterator

from scripts.wordlist.entries import ABBREVIATION, NAME, OBSCURE, PHRASE, Proposal, entry_of
from scripts.wordlist.sources import Sources, zipf

# The Zipf frequency that earns each score. A name must be far more frequent than a word
# to be as fair, because a solver cannot reason it out.
NAME_LADDER = ((3.7, 48), (3.3, 43), (3.0, 36), (2.7, 30), (2.0, OBSCURE))
ABBREVIATION_LADDER = ((3.5, 35), (2.5, OBSCURE))
LISTED_LEVEL = 60  # SCOWL's later levels hold gazetteers, whose frequencies are their doubles'
PLAIN_DOUBLE_LEVEL = 50  # a rarer plain word adds little to the frequency of its name
EVERYDAY_CONTRACTION_LEVEL, CONTRACTION_SCORE = 40, 42
NOTABLE_BONUS = 0.3  # in Zipf, for having an entry in WordNet and not just in a census


def names(sources: Sources) -> Iterator[Proposal]:
    notable = {lemma.spelling for lemma in sources.lemmas}
    for name, level in sources.names.items():
        # The frequency of "Frank" or "Ales" is that of the plain word.
        has_plain_double = sources.words.get(name.lower(), 99) <= PLAIN_DOUBLE_LEVEL
        if level > LISTED_LEVEL or has_plain_double:
            continue
        frequency = zipf(name) + (NOTABLE_BONUS if name in notable else 0)
        if name.isupper():
            yield from _climb(name, frequency, ABBREVIATION_LADDER, ABBREVIATION)
        elif len(name) > 2:
            yield from _climb(name, frequency, NAME_LADDER, NAME)


def abbreviations(sources: Sources) -> Iterator[Proposal]:
    for spelling, level in sources.abbreviations.items():
        if level <= LISTED_LEVEL and spelling.lower() not in sources.words:
            yield from _climb(spelling, zipf(spelling), ABBREVIATION_LADDER, ABBREVIATION)


def contractions(sources: Sources) -> Iterator[Proposal]:
    for spelling, level in sources.contractions.items():
        if level <= EVERYDAY_CONTRACTION_LEVEL and len(entry_of(spelling)) > 2:
            yield Proposal(spelling, CONTRACTION_SCORE, PHRASE)


def _climb(
    spelling: str, frequency: float, ladder: tuple[tuple[float, int], ...], kind: str
) -> Iterator[Proposal]:
    for least, score in ladder:
        if frequency >= least:
            yield Proposal(spelling, score, kind)
            return
