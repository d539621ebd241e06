"""Inflect phrases: "eat up" gives ATE UP, and "ice cube" gives ICE CUBES."""

from collections.abc import Iterator

from scripts.wordlist.entries import PHRASE, Proposal
from scripts.wordlist.sources import inflections, zipf

# What each form loses against the base: -ING makes a long entry and adds nothing to it.
VERB_FORM_COSTS = {"VBZ": 2, "VBD": 2, "VBN": 4, "VBG": 6}
PLURAL_COST = 3
USED_PLURAL_ZIPF = 1.3  # a plural rarer than its singular by more than this is not in use


def conjugated(phrase: str, score: int) -> Iterator[Proposal]:
    """A phrase that starts with a verb, in each of that verb's forms."""
    yield Proposal(phrase, score, PHRASE)
    verb, _, rest = phrase.partition(" ")
    forms = inflections(verb, "VERB") if rest and verb != "be" else {}
    for tag, cost in VERB_FORM_COSTS.items():
        if tag in forms:
            yield Proposal(f"{forms[tag][0]} {rest}", score - cost, PHRASE)


def pluralized(phrase: str, score: int) -> Iterator[Proposal]:
    """A phrase that ends with a noun, and its plural."""
    yield Proposal(phrase, score, PHRASE)
    start, _, noun = phrase.rpartition(" ")
    for plural in inflections(noun, "NOUN").get("NNS", ())[:1]:
        if zipf(noun) - zipf(plural) <= USED_PLURAL_ZIPF:
            yield Proposal(f"{start} {plural}", score - PLURAL_COST, PHRASE)
