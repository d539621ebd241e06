"""Locked .puz files, whose solution is scrambled with a key of four digits."""

import re

import puz  # type: ignore[import-untyped, unused-ignore]

from crossword.core.errors import PuzzleError
from crossword.core.puzzle import OPEN, Lock, Puzzle


def make_lock(solution: str, checksum: int, rebus: dict[int, str]) -> Lock:
    letters = solution.replace(":", ".")
    if not re.fullmatch(r"[!-~]+", letters):
        raise PuzzleError("The .puz file is damaged: its locked solution is not made of letters.")
    return Lock(letters, checksum, tuple(sorted(rebus.items())))


def unlock(puzzle: Puzzle, key: str) -> Puzzle:
    """The puzzle with its answers, if `key` is right."""
    lock = puzzle.lock
    if lock is None:
        raise PuzzleError("The puzzle is not locked, so it needs no key.")
    if not re.fullmatch(r"[0-9]{4}", key.strip()):
        raise PuzzleError("The key must be four digits, such as 1234.")
    if not re.fullmatch(r"[A-Z.]+", lock.letters):
        raise PuzzleError("The locked solution is damaged, so no key can open it.")
    letters = puz.unscramble_solution(lock.letters, puzzle.width, puzzle.height, int(key))
    if puz.scrambled_cksum(letters, puzzle.width, puzzle.height) != lock.checksum:
        raise PuzzleError(f"{key.strip()} is not the key to this puzzle.")
    rebus = dict(lock.rebus)
    cells = tuple(
        cell.replace(answer=rebus.get(index, letter)) if cell.kind == OPEN else cell
        for index, (cell, letter) in enumerate(zip(puzzle.cells, letters))
    )
    return puzzle.replace(cells=cells, lock=None)
