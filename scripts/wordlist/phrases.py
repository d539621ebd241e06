"""Pick the familiar phrases out of WordNet and the Moby thesaurus.

No source gives the frequency of a phrase, so each is scored by how many witnesses vouch for it.
"""

import re
from collections.abc import Iterator

from scripts.wordlist.entries import NAME, PHRASE, Proposal, entry_of
from scripts.wordlist.inflect import conjugated, pluralized
from scripts.wordlist.notes import read_notes
from scripts.wordlist.sources import Lemma, Sources, zipf

LONGEST = 15
EVERYDAY_LEVEL, EVERYDAY_ZIPF = 40, 2.8  # what each word of a phrase must reach
THESAURUS_LISTS = 5  # a phrase in fewer synonym lists is a term of art, or an accident
SPECIES = (5, 20)  # WordNet's animals and plants: mostly names that only a field guide knows
COUNTABLE = (5, 6, 8, 10, 11, 14, 15, 17, 18)  # WordNet's topics for things, people and events
SCORES = {  # by the number of witnesses, WordNet among them
    "noun": {1: 25, 2: 42, 3: 54, 4: 58},
    "verb": {1: 25, 2: 40, 3: 46, 4: 46},
    "other": {1: 25, 2: 42, 3: 50, 4: 50},
}
THESAURUS_SCORES = {2: 25, 3: 40}  # for phrases that WordNet may lack
FULL_NAME_SCORES = {2: 36, 3: 52, 4: 52}
# The sources cite phrases with their grammar attached: "be bad for", "the works", "such as the".
FRAGMENT = re.compile(r"^(be|the|a|an|not) | (the|a|an|that|this|be|oneself)$")
JOINING_WORDS = frozenset({"of", "in", "on", "at", "to", "for", "by", "up", "off", "out", "down"})


def dictionary_phrases(sources: Sources) -> Iterator[Proposal]:
    rejected = _rejected(sources)
    for lemma in sources.lemmas:
        phrase = lemma.spelling.replace("-", " ")
        if phrase in rejected or not _is_phrase(phrase):
            continue
        witnesses = 1 + _witnesses(lemma.spelling, sources)
        if not phrase.islower():
            if witnesses in FULL_NAME_SCORES:
                yield Proposal(phrase, FULL_NAME_SCORES[witnesses], NAME)
        elif _has_everyday_words(phrase, sources):
            yield from _forms(phrase, lemma, witnesses)
    for term in sources.thesaurus:
        phrase = term.replace("-", " ")
        if phrase not in rejected and _is_phrase(phrase) and _has_everyday_words(phrase, sources):
            score = THESAURUS_SCORES.get(_witnesses(term, sources))
            if score:
                yield Proposal(phrase, score, PHRASE)


def _rejected(sources: Sources) -> set[str]:
    notes = read_notes("rejected")
    grim = set(notes["words"])
    terms = [lemma.spelling for lemma in sources.lemmas] + list(sources.thesaurus)
    spellings = [term for term in terms if grim.intersection(re.split("[ -]", term.lower()))]
    spellings += [lemma.spelling for lemma in sources.lemmas if lemma.offensive]
    return {spelling.replace("-", " ") for spelling in spellings + notes["phrases"]}


def _is_phrase(text: str) -> bool:
    is_several_words = bool(re.fullmatch("[A-Za-z']+( [A-Za-z']+)+", text))
    return is_several_words and len(entry_of(text)) <= LONGEST and not FRAGMENT.search(text)


def _has_everyday_words(phrase: str, sources: Sources) -> bool:
    return all(
        sources.words.get(word, 99) <= EVERYDAY_LEVEL and zipf(word) >= EVERYDAY_ZIPF
        for word in phrase.replace("'s", "").split()
    )


def _witnesses(spelling: str, sources: Sources) -> int:
    phrase = spelling.replace("-", " ").lower()
    closed_up = entry_of(phrase).lower()
    # People run a familiar phrase together, in tags and addresses: "icecream", "newyork".
    is_run_together = len(closed_up) > 6 and zipf(closed_up) > 0
    in_thesaurus = sources.thesaurus[spelling] >= THESAURUS_LISTS
    return in_thesaurus + (phrase in sources.bigrams) + is_run_together


def _forms(phrase: str, lemma: Lemma, witnesses: int) -> Iterator[Proposal]:
    score = SCORES.get(lemma.part, SCORES["other"])[witnesses]
    is_countable = lemma.topic in COUNTABLE and JOINING_WORDS.isdisjoint(phrase.split())
    if witnesses == 1:
        if lemma.topic not in SPECIES:
            yield Proposal(phrase, score, PHRASE)
    elif lemma.part == "verb" and "-" not in lemma.spelling:
        yield from conjugated(phrase, score)
    elif is_countable:
        yield from pluralized(phrase, score)
    else:
        yield Proposal(phrase, score, PHRASE)
