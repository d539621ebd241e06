"""Shading, however a file names it."""

import re

GREY = "#dcdcdc"  # for a cell that is shaded in no particular colour

_HEX = re.compile(r"#?([0-9a-f]{6})(?:[0-9a-f]{2})?|#?([0-9a-f]{3})[0-9a-f]?")
_RGB = re.compile(r"rgba?\( *(\d{1,3})[ ,]+(\d{1,3})[ ,]+(\d{1,3})[^)]*\)")
_NAMED = {
    "aqua": "00ffff", "beige": "f5f5dc", "black": "000000", "blue": "0000ff", "brown": "a52a2a",
    "coral": "ff7f50", "cyan": "00ffff", "darkgray": "a9a9a9", "fuchsia": "ff00ff",
    "gold": "ffd700", "gray": "808080", "green": "008000", "indigo": "4b0082", "khaki": "f0e68c",
    "lavender": "e6e6fa", "lightblue": "add8e6", "lightgray": "d3d3d3", "lightgreen": "90ee90",
    "lightpink": "ffb6c1", "lightyellow": "ffffe0", "lime": "00ff00", "magenta": "ff00ff",
    "maroon": "800000", "navy": "000080", "olive": "808000", "orange": "ffa500", "pink": "ffc0cb",
    "purple": "800080", "red": "ff0000", "salmon": "fa8072", "silver": "c0c0c0",
    "skyblue": "87ceeb", "tan": "d2b48c", "teal": "008080", "violet": "ee82ee", "white": "ffffff",
    "yellow": "ffff00",
}  # fmt: skip


def shade_of(colour: str) -> str:
    """A CSS colour as "#rrggbb". White is no shade, and a colour that is not known is grey."""
    name = colour.strip().lower().replace("grey", "gray")
    if name in ("", "none", "transparent"):
        return ""
    if match := _HEX.fullmatch(_NAMED.get(name, name)):
        digits = match[1] or "".join(digit * 2 for digit in match[2])
    elif match := _RGB.fullmatch(name):
        digits = "".join(f"{min(int(part), 255):02x}" for part in match.groups())
    else:
        return GREY
    return "" if digits == "ffffff" else f"#{digits}"
