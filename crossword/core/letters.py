"""Letter case that behaves alike under CPython and MicroPython, whose `upper` knows only ASCII."""

from __future__ import annotations

_KNOWS_UNICODE = "é".upper() == "É"

# (first, last, step, distance to the capital) for Latin, Greek, Cyrillic and Armenian.
_SMALL_LETTERS = (
    (0xB5, 0xB5, 1, 743), (0xE0, 0xF6, 1, -32), (0xF8, 0xFE, 1, -32), (0xFF, 0xFF, 1, 121),
    (0x101, 0x12F, 2, -1), (0x131, 0x131, 1, -232), (0x133, 0x137, 2, -1), (0x13A, 0x148, 2, -1),
    (0x14B, 0x177, 2, -1), (0x17A, 0x17E, 2, -1), (0x17F, 0x17F, 1, -300), (0x1A1, 0x1A1, 1, -1),
    (0x1B0, 0x1B0, 1, -1), (0x4C2, 0x4CE, 2, -1), (0x4CF, 0x4CF, 1, -15),
    (0x1CE, 0x1DC, 2, -1), (0x1F9, 0x21F, 2, -1), (0x259, 0x259, 1, -202),
    (0x3AC, 0x3AC, 1, -38), (0x3AD, 0x3AF, 1, -37), (0x3B1, 0x3C1, 1, -32), (0x3C2, 0x3C2, 1, -31),
    (0x3C3, 0x3CB, 1, -32), (0x3CC, 0x3CC, 1, -64), (0x3CD, 0x3CE, 1, -63),
    (0x430, 0x44F, 1, -32), (0x450, 0x45F, 1, -80), (0x461, 0x481, 2, -1), (0x48B, 0x4BF, 2, -1),
    (0x4D1, 0x52F, 2, -1), (0x561, 0x586, 1, -48), (0x1E01, 0x1E95, 2, -1), (0x1EA1, 0x1EFF, 2, -1),
)  # fmt: skip

# (first, last) around the vowel and tone signs of Thaana, the Indian scripts, Sinhala, Thai, Lao,
# Tibetan, Burmese and Khmer. Unlike accents, or Hebrew and Arabic points, no word can spare them.
SIGNS = (
    (0x7A6, 0x7B0), (0x900, 0x963), (0x981, 0x9E3), (0xA01, 0xA75), (0xA81, 0xAE3), (0xB01, 0xB63),
    (0xB82, 0xBD7), (0xC00, 0xC63), (0xC81, 0xC83), (0xCBC, 0xCE3), (0xD00, 0xD4D), (0xD57, 0xD57),
    (0xD62, 0xD63), (0xD81, 0xDF3), (0xE31, 0xE3A), (0xE47, 0xE4E), (0xEB1, 0xECE), (0xF71, 0xF84),
    (0xF8D, 0xFBC), (0x102B, 0x103E), (0x1056, 0x109D), (0x17B6, 0x17D3),
)  # fmt: skip


def upper(text: str) -> str:
    """Capitals, one character for one: a cell that holds ß must not grow into SS."""
    capitals = text.upper()
    if len(capitals) == len(text) and (_KNOWS_UNICODE or len(text.encode()) == len(text)):
        return capitals
    return "".join(_capital(character) for character in text)


def is_letter(character: str) -> bool:
    """Whether it is a letter, a digit or a vowel sign, in any alphabet."""
    code = ord(character)
    if code < 0x80 or _KNOWS_UNICODE:
        return character.isalpha() or character.isdigit() or (code >= 0x80 and _is_sign(code))
    if 0x591 <= code <= 0x5C7 or 0x64B <= code <= 0x65F:  # Hebrew and Arabic points
        return False
    is_symbol = code < 0xC0 or code in (0xD7, 0xF7) or 0x2B0 <= code < 0x370
    return not (is_symbol or 0x2000 <= code < 0x2C00 or 0x3000 <= code < 0x3040 or code >= 0xFE00)


def entry_of(text: str) -> str:
    """A word or phrase as a grid holds it: "Ice-cream cone" is ICECREAMCONE."""
    return upper("".join(character for character in text if is_letter(character)))


def _is_sign(code: int) -> bool:
    return any(first <= code <= last for first, last in SIGNS)


def _capital(character: str) -> str:
    code = ord(character)
    for first, last, step, distance in _SMALL_LETTERS:
        if first <= code <= last and (code - first) % step == 0:
            return chr(code + distance)
    capital = character.upper()
    return capital if len(capital) == 1 else character
