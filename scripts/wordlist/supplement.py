"""The model-written entries: what people say and know, and dictionaries leave out."""

from collections.abc import Iterator

from scripts.wordlist.entries import ABBREVIATION, NAME, PHRASE, WORD, Proposal
from scripts.wordlist.inflect import conjugated, pluralized
from scripts.wordlist.notes import read_scores

KINDS = {
    "words": WORD,
    "names": NAME,
    "abbreviations": ABBREVIATION,
    "fragments": PHRASE,
    "phrases": PHRASE,
}


def supplement() -> Iterator[Proposal]:
    for filename, kind in KINDS.items():
        for spelling, score in read_scores(filename).items():
            yield Proposal(spelling, score, kind)
    for phrase, score in read_scores("verb_phrases").items():
        yield from conjugated(phrase, score)
    for phrase, score in read_scores("noun_phrases").items():
        yield from pluralized(phrase, score)
