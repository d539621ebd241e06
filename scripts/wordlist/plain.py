"""Score plain words, and tell the common ones from the rest."""

import re
from collections.abc import Iterator

from scripts.wordlist.entries import ARCANE, COMMON, GLUE, OBSCURE, SOLID, WORD, Proposal
from scripts.wordlist.notes import read_notes
from scripts.wordlist.sources import Sources, inflections, zipf

# For each SCOWL level or better, the Zipf frequency that earns each score. A word that few
# dictionaries list needs more proof that people use it.
LADDERS = (
    (35, ((2.3, 50), (1.7, 45), (1.2, 38), (0.0, 25))),
    (50, ((2.6, 50), (2.1, 45), (1.7, 38), (1.4, 30))),
    (60, ((3.0, 50), (2.6, 45), (2.2, 38), (1.8, 30))),
    (70, ((3.0, 45), (2.4, 32))),
)
TRUSTED_LEVEL = 50  # beyond it, a frequency is often that of a name, a code or a foreign word
TRUSTED_LENGTH = 6  # and short words have the most such doubles
FORM_DISCOUNT = 0.9  # YAWNS is known through YAWN, however seldom it is printed
FAMILIAR_VARIANT_ZIPF = 3.3  # GREY and THEATRE, not ENROL
BONUS_LENGTH = 8  # longer words that no corpus has seen only add weight to the download

COMMON_ZIPF = {20: 2.6, 35: 2.9, 40: 3.2}  # by SCOWL level or better: nearly everyone knows it
COMMON_FORM_ZIPF = 1.6  # leaves out forms such as MUSICS and ABLER

EVERYDAY_LEVEL = 40
LIVELY_LENGTHS = range(6, 13)
LIVELY_ZIPF = (2.4, 4.2)  # familiar, yet not humdrum
DULL = re.compile(  # built from stock parts
    r"^(un|non|re|dis|mis|inter)|"
    r"(ness|ly|tion|sion|ment|ity|ism|ist|ance|ence|ive|able|ible|al|ize|ate|ent|ant|er|or|ed|ing|s)$"
)
LONG_WINDED_LENGTH, LONG_WINDED_SCORE = 11, 42  # MAINTAINABILITY wastes a long slot
CLUMSY = re.compile(r"(nesses|ings|est|ers?|edly|ingly)$")
CLUMSY_ZIPF = 2.0  # above it, such an ending is in real use: FINDINGS, EASIEST, BAKER


def plain_words(sources: Sources) -> Iterator[Proposal]:
    families = _families(sources.words)
    familiarity = _familiarity(sources, families)
    common = _common(sources, families)
    names_only = read_notes("common")["names only"]
    for word, level in sources.words.items():
        if _is_wanted(word, level) and word not in names_only:
            score = _score(word, level, familiarity[word])
            yield Proposal(word, score, COMMON if word in common else WORD)
    for word, level in sources.variants.items():
        if word not in sources.words and _is_wanted(word, level):
            # An American clue has to flag a variant spelling, which makes it glue at best.
            is_familiar = level <= TRUSTED_LEVEL and zipf(word) >= FAMILIAR_VARIANT_ZIPF
            yield Proposal(word, GLUE if is_familiar else OBSCURE, WORD)


def _is_wanted(word: str, level: int) -> bool:
    # SCOWL files some symbols as words (csc, dkl, ks); HMM and PSST are among the common ones.
    is_symbol = not re.search("[aeiouyé]", word) and (level > TRUSTED_LEVEL or len(word) < 3)
    is_word = word.isalpha() and word.islower() and not is_symbol
    return is_word and (level <= 70 or len(word) <= BONUS_LENGTH or zipf(word) > 0)


def _families(words: dict[str, int]) -> dict[str, set[str]]:
    """The inflected forms of each word, as far as SCOWL confirms them."""
    families = {}
    for word, level in words.items():
        if level <= 60 and word.isalpha():
            forms = {form for forms in inflections(word).values() for form in forms}
            if len(word) > 2 and not word.endswith("s"):
                forms.add(word + "s")
            families[word] = {form for form in forms - {word} if words.get(form, 99) <= 60}
    return families


def _familiarity(sources: Sources, families: dict[str, set[str]]) -> dict[str, float]:
    """A Zipf frequency for each word, net of its doubles and helped by its base form."""
    doubles = {name.lower() for name in (*sources.names, *sources.abbreviations)}
    own = {}
    for word, level in sources.words.items():
        own[word] = zipf(word)
        if level > TRUSTED_LEVEL and (word in doubles or len(word) < TRUSTED_LENGTH):
            own[word] = min(own[word], 2.0 if word in sources.thesaurus else 1.5)
    familiarity = dict(own)
    for word, forms in families.items():
        for form in forms:
            if own[form] > 0 or not form.endswith(("er", "est")):
                # Never so much help that an unused form of a very common word looks solid.
                helped = min(own[word] - FORM_DISCOUNT, max(own[form], 0.7) + 0.6)
                familiarity[form] = max(familiarity[form], helped)
    return familiarity


def _score(word: str, level: int, familiarity: float) -> int:
    ladder = next((steps for limit, steps in LADDERS if level <= limit), None)
    if ladder is None:
        return ARCANE
    score = next((score for least, score in ladder if familiarity >= least), OBSCURE)
    if CLUMSY.search(word) and zipf(word) < CLUMSY_ZIPF:
        return min(score, 38 if score >= 45 else 25)
    if DULL.search(word):
        return min(score, LONG_WINDED_SCORE) if len(word) >= LONG_WINDED_LENGTH else score
    is_everyday = score == SOLID and level <= EVERYDAY_LEVEL
    return score + _sparkle(word, familiarity) if is_everyday else score


def _sparkle(word: str, familiarity: float) -> int:
    """Points for a word that is neither rare nor humdrum, and more for rare letters."""
    low, high = LIVELY_ZIPF
    if len(word) not in LIVELY_LENGTHS or not low <= familiarity <= high:
        return 0
    return 10 if re.search("[jkqxz]", word) else 5


def _common(sources: Sources, families: dict[str, set[str]]) -> set[str]:
    notes = read_notes("common")
    uncommon = set(notes["not common"])
    bases = set(notes["common"])
    for word, level in sources.words.items():
        least = next((least for limit, least in COMMON_ZIPF.items() if level <= limit), None)
        if least is not None and len(word) > 2 and zipf(word) >= least:
            bases.add(word)
    bases -= uncommon
    forms = {form for base in bases for form in families.get(base, ())}
    return (bases | {form for form in forms if zipf(form) >= COMMON_FORM_ZIPF}) - uncommon
