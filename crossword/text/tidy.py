"""Text with the traces of its editor removed. Light enough for the page."""

from __future__ import annotations

try:
    from re import findall
    from unicodedata import normalize
except ImportError:  # MicroPython, which makes do with the European letters of _ACCENTED
    normalize = None  # type: ignore[assignment]

# A byte-order mark (anywhere, as joined files have several), soft hyphen, zero-width space,
# direction marks, word joiner and the DOS end-of-file mark.
_INVISIBLE = "\ufeff\u00ad\u200b\u200e\u200f\u2060\x1a"
_SPACES = "\u00a0\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a\u202f\u205f\u3000"
_LINE_ENDS = ("\r\r\n", "\r\n", "\r", "\v", "\f", "\x85", "\u2028", "\u2029")
_PIECE = r"(?s).{1,300}\S{0,200}"

# For each combining accent, a letter followed by its accented form.
_ACCENTED = {
    "\u0300": "aàeèiìoòuùAÀEÈIÌOÒUÙ",
    "\u0301": "aácćeéiínńoósśuúyýzźAÁCĆEÉIÍNŃOÓSŚUÚYÝZŹαάεέηήιίοόυύωώΑΆΕΈΗΉΙΊΟΌΥΎΩΏ",
    "\u0302": "aâeêiîoôuûwŵyŷAÂEÊIÎOÔUÛWŴYŶ",
    "\u0303": "aãnñoõAÃNÑOÕ",
    "\u0304": "aāeēiīoōuūAĀEĒIĪOŌUŪ",
    "\u0306": "aăgğuŭAĂGĞUŬийИЙуўУЎ",
    "\u0307": "eėzżEĖIİZŻ",
    "\u0308": "aäeëiïoöuüyÿAÄEËIÏOÖUÜYŸеёЕЁіїІЇιϊυϋΙΪΥΫ",
    "\u030a": "aåuůAÅUŮ",
    "\u030b": "oőuűOŐUŰ",
    "\u030c": "cčdďeěnňrřsštťzžCČDĎEĚNŇRŘSŠTŤZŽ",
    "\u0326": "sștțSȘTȚ",
    "\u0327": "cçsştţCÇSŞTŢ",
    "\u0328": "aąeęiįuųAĄEĘIĮUŲ",
}


def tidy(text: str) -> str:
    """The text with plain newlines and spaces, composed accents and no invisible marks."""
    for mark in _INVISIBLE:
        text = text.replace(mark, "")
    for space in _SPACES:
        text = text.replace(space, " ")
    for line_end in _LINE_ENDS:
        text = text.replace(line_end, "\n")
    return compose(text)


def compose(text: str) -> str:
    """Each letter and its accents as one character (Unicode's NFC)."""
    if normalize is not None:
        if text.isascii():
            return text
        # In pieces that end at a space, as a long run of accents takes quadratic time.
        return "".join([normalize("NFC", piece) for piece in findall(_PIECE, text)])
    for accent, pairs in _ACCENTED.items():
        if accent in text:
            for at in range(0, len(pairs), 2):
                text = text.replace(pairs[at] + accent, pairs[at + 1])
    return text
