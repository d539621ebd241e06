"""Which cell answers to which, under each symmetry that a setter can choose."""

from __future__ import annotations

ROTATIONAL, MIRROR, DIAGONAL, NONE = "rotational", "mirror", "diagonal", "none"
SYMMETRIES = (ROTATIONAL, MIRROR, DIAGONAL, NONE)


def partner(index: int, width: int, height: int, symmetry: str) -> int:
    """The cell's twin, or the cell itself where it has none. Diagonal needs a square grid."""
    row, col = divmod(index, width)
    if symmetry == ROTATIONAL:
        return width * height - 1 - index
    if symmetry == MIRROR:
        return row * width + width - 1 - col
    if symmetry == DIAGONAL and width == height:
        return col * width + row
    return index
