"""Inflect phrases: "eat up" gives ATE UP, and "ice cube" gives ICE CUBES."""

from collections.abc import Iterator

from scripts.wordlist.entries import PHRASE, Proposal
from scripts.wordlist.sources import guess_inflections, inflections, zipf

# What each form loses against the base. -ING makes a long entry and adds nothing to it.
VERB_FORM_COSTS = {"VBZ": 2, "VBD": 2, "VBG": 7}
PARTICIPLE_COST = 10  # GONE IN and TAKEN TEN hardly stand alone
PARTICIPLES = {"bear": "borne", "lie": "lain", "wake": "woken"}  # not LemmInflect's first choice

PLURAL_COST, ODD_PLURAL_COST = 3, 20
ODD_PLURAL_ZIPF = 1.5  # a plural this much rarer than its singular is seldom said: HAIRS, EARTHS


def conjugated(phrase: str, score: int) -> Iterator[Proposal]:
    """A phrase that starts with a verb, in each of that verb's forms."""
    yield Proposal(phrase, score, PHRASE)
    verb, _, rest = phrase.partition(" ")
    for tag, cost in VERB_FORM_COSTS.items():
        yield Proposal(f"{_form(verb, 'VERB', tag)} {rest}", score - cost, PHRASE)
    participle = PARTICIPLES.get(verb) or inflections(verb, "VERB").get("VBN", (verb,))[0]
    if not participle.endswith(("t", "ed")):  # those are the past tense, or its British spelling
        yield Proposal(f"{participle} {rest}", score - PARTICIPLE_COST, PHRASE)


def pluralized(phrase: str, score: int) -> Iterator[Proposal]:
    """A phrase that ends with a noun, and its plural."""
    yield Proposal(phrase, score, PHRASE)
    start, _, noun = phrase.rpartition(" ")
    plural = _form(noun, "NOUN", "NNS")
    if zipf(plural) > 0:
        is_odd = zipf(noun) - zipf(plural) > ODD_PLURAL_ZIPF
        cost = ODD_PLURAL_COST if is_odd else PLURAL_COST
        yield Proposal(f"{start} {plural}", score - cost, PHRASE)


def _form(word: str, part: str, tag: str) -> str:
    listed = inflections(word, part).get(tag)
    return listed[0] if listed else max(guess_inflections(word, part)[tag], key=zipf)
