"""The search for a long list on a large board: each prefix is tried once, from all cells at once.

A trail is one way to spell a prefix: its spots, last first, and then the -1 where all begin.
"""

from __future__ import annotations

from typing import TYPE_CHECKING

from crossword.search.board import WALL
from crossword.search.index import BEYOND_LETTERS, bisect_left

if TYPE_CHECKING:
    from typing import TypeAlias

    from crossword.core.steps import Steps
    from crossword.search.board import FlatBoard, Path
    from crossword.search.index import WordIndex

    Trail: TypeAlias = tuple[int, ...]
    Moves: TypeAlias = dict[str, list[tuple[int, ...]]]

# A prefix that is longer, or has more trails than this or twice the cells, is on a repetitive
# board. Its words are left to `trace`.
_MAX_DEPTH = 32
_MAX_TRAILS = 250_000
_MAX_TABLE = 30_000_000  # entries in the table of moves: A to Z on the largest board
_TRAILS_A_STEP = 20_000
_CELLS_A_STEP = 1_000
_PREFIX_COST = 20  # trying a prefix takes as long as extending this many trails


def sweep(
    board: FlatBoard, index: WordIndex, diagonal: bool
) -> Steps[tuple[dict[str, Path], list[str]]]:
    """A path for each key that is plainly on the board, and the keys that are left undecided."""
    moves = yield from _moves(board, diagonal)
    places = board.path(range(len(board.cells)))
    keys, crowd = index.keys, min(2 * len(places), _MAX_TRAILS)
    found: dict[str, Path] = {}
    undecided: list[str] = []
    work = 0
    # Each item is a range of keys that share `depth` letters, with the trails of those letters.
    stack: list[tuple[int, int, int, list[Trail]]] = [(0, index.end_of_empty(), len(keys), [(-1,)])]
    while stack:
        depth, start, end, trails = stack.pop()
        if depth > _MAX_DEPTH or len(trails) > crowd:
            undecided += keys[start:end]
            continue
        while start < end:
            key = keys[start]
            if len(key) == depth:
                _record(found, key, trails, board, places)
                start += 1
                continue
            letter, stop = key[depth], end
            if keys[end - 1][depth] != letter:
                stop = bisect_left(keys, key[: depth + 1] + BEYOND_LETTERS, start + 1, end)
            if longer := _extend(trails, moves.get(letter), letter in key[:depth]):
                stack.append((depth + 1, start, stop, longer))
            start, work = stop, work + len(trails) + _PREFIX_COST
            if work > _TRAILS_A_STEP:
                work = 0
                yield 1 - end / len(keys)
    return found, undecided


def _extend(trails: list[Trail], onward: list[Trail] | None, is_repeat: bool) -> list[Trail]:
    """Only a letter that has come before can lead a trail back into itself."""
    longer = []
    if onward:
        for trail in trails:
            spots = onward[trail[0]]
            if spots:  # mostly there are none, and this test is quicker than an empty loop
                for spot in spots:
                    if not (is_repeat and spot in trail):
                        longer.append((spot,) + trail)
    return longer


def _record(
    found: dict[str, Path], key: str, trails: list[Trail], board: FlatBoard, places: Path
) -> None:
    """Keep the cells of the first trail that does not stop in the middle of one."""
    plane = len(places)
    for trail in trails:
        if len(board.cells[trail[0] % plane]) == trail[0] // plane + 1:
            found[key] = [places[spot] for spot in reversed(trail[:-1]) if spot < plane]
            return


def _moves(board: FlatBoard, diagonal: bool) -> Steps[Moves]:
    """For each letter and spot, the spots of that letter that can come next.

    Spots are numbered as a Bitboard's are. The last of each list, -1, leads to every cell.
    """
    cells, steps = board.cells, board.steps(diagonal)
    plane = len(cells)
    size = plane * max([len(cell) for cell in set(cells)]) + 1
    moves: Moves = {}
    starts: dict[str, list[int]] = {}
    for letter in set("".join(set(cells) - {WALL})):
        moves[letter], starts[letter] = [()] * size, []
        yield 0.0
    for place, cell in enumerate(cells):
        if cell != WALL:
            starts[cell[0]].append(place)
            onward, only = moves[cell[0]], (place,)
            for other in board.neighbours(place, steps):
                onward[other + (len(cells[other]) - 1) * plane] += only
            for depth in range(1, len(cell)):
                moves[cell[depth]][place + (depth - 1) * plane] = (place + depth * plane,)
        if place % _CELLS_A_STEP == 0:
            yield 0.0
    for letter, onward in moves.items():
        onward[-1] = tuple(starts[letter])
    return moves


def suits_sweep(board: FlatBoard) -> bool:
    """Whether its table of moves stays small: it has a row for each letter of the alphabet."""
    kinds = set(board.cells)
    rows = len(set("".join(kinds))) * max([len(cell) for cell in kinds] + [0])
    return 0 < rows * len(board.cells) <= _MAX_TABLE
