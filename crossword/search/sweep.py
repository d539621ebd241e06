"""The search for a large or repetitive board: each prefix is tried once, from all cells at once."""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.search.bitboard import make_bitboard
from crossword.search.trace import trace, trace_back

if TYPE_CHECKING:
    from crossword.core.steps import Steps
    from crossword.search.board import FlatBoard, Path
    from crossword.search.index import WordIndex


def sweep(flat: FlatBoard, index: WordIndex, diagonal: bool) -> Steps[dict[str, Path]]:
    """A path for each key on the board.

    The spots where a prefix can end are worked out as if cells could be used twice. That rules out
    nearly every absent word, with all that share its prefix; the rest are traced properly.
    """
    board = yield from make_bitboard(flat, diagonal)
    keys, letters = index.keys, board.letters
    found: dict[str, Path] = {}
    reached: list[int] = []  # for each letter of `prefix`, the spots where it can be
    onward = [board.firsts]  # for each length of prefix, the spots that can follow
    prefix, at, moves = "", index.end_of_empty(), 0
    while at < len(keys):
        key = keys[at]
        while not key.startswith(prefix):
            prefix = prefix[:-1]
        del reached[len(prefix) :], onward[len(prefix) + 1 :]
        for letter in key[len(prefix) :]:
            spots = onward[-1] & letters.get(letter, 0)
            if not spots:
                break
            reached.append(spots)
            onward.append(board.after(spots))
            moves += 1
        prefix = key[: len(reached)]
        if prefix == key:
            path = trace_back(board, reached) or (yield from trace(board, key, at / len(keys)))
            if path:
                found[key] = path
            at, moves = at + 1, moves + len(key)
        else:
            at, moves = index.end_of(key[: len(prefix) + 1], at, len(keys)), moves + 1
        if moves >= board.moves_a_step:
            moves = 0
            yield at / len(keys)
    return found
