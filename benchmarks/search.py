"""The adjacent-cell search against a plain dict trie, preparation included.

    python -m benchmarks.search WORDS_FILE

It needs no extra packages. Times are CPU time, the best of several runs on each of several boards,
whose letters are as frequent as in the list. Both searches must give the same words.
"""

from __future__ import annotations

import argparse
import gc
import random
import time
from collections.abc import Callable
from functools import partial
from pathlib import Path
from typing import Any

from crossword.core.steps import finish
from crossword.search.adjacent import WordIndex, find_words
from crossword.search.straight import search_straight
from crossword.text.decode import decode
from crossword.text.lists import read_words

Board = list[list[str]]

# (side, boards, runs of each, the ratio to reach)
CASES = ((5, 5, 3, 15.0), (100, 1, 3, 1.5))
REUSED_BOARDS = 500


def make_trie(words: list[str]) -> dict[str | None, Any]:
    trie: dict[str | None, Any] = {}
    for word in words:
        node = trie
        for letter in word.lower():
            node = node.setdefault(letter, {})
        node.setdefault(None, word)
    return trie


def baseline(board: Board, words: list[str], *, diagonal: bool) -> list[str]:
    """The textbook answer: a dict trie, and a depth-first walk that prunes what it has found."""
    trie = make_trie(words)
    cells = [[cell.lower() for cell in row] for row in board]
    height, width = len(cells), len(cells[0])
    moves = [(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1), (1, -1), (-1, 1), (-1, -1)]
    moves = moves if diagonal else moves[:4]
    found = set()

    def visit(row: int, col: int, parent: dict[str | None, Any]) -> None:
        letter = cells[row][col]
        node = parent[letter]
        if None in node:
            found.add(node.pop(None))
        cells[row][col] = ""
        for down, across in moves:
            to_row, to_col = row + down, col + across
            if 0 <= to_row < height and 0 <= to_col < width and cells[to_row][to_col] in node:
                visit(to_row, to_col, node)
        cells[row][col] = letter
        if not node:
            del parent[letter]

    for row in range(height):
        for col in range(width):
            if cells[row][col] in trie:
                visit(row, col, trie)
    return [word for word in words if word in found]


def random_board(side: int, letters: str, rng: random.Random) -> Board:
    return [rng.choices(letters, k=side) for _ in range(side)]


def timed(job: Callable[[], object]) -> tuple[float, object]:
    gc.collect()
    start = time.process_time()
    result = job()
    return time.process_time() - start, result


def compare(
    boards: list[Board], words: list[str], diagonal: bool, runs: int
) -> tuple[float, float]:
    """The mean seconds a board of the baseline and of `find_words`."""
    plain = ours = 0.0
    for board in boards:
        times = []
        for _ in range(runs):  # in turns, so that a busy spell slows both
            plain_time, expected = timed(partial(baseline, board, words, diagonal=diagonal))
            our_time, found = timed(partial(find_words, board, words, diagonal=diagonal))
            if found != expected:
                raise SystemExit(f"The searches disagree on a board that starts {board[0][:5]}.")
            times.append((plain_time, our_time))
        plain += min(pair[0] for pair in times)
        ours += min(pair[1] for pair in times)
    return plain / len(boards), ours / len(boards)


def boards_a_second(boards: list[Board], words: list[str], diagonal: bool) -> float:
    """Each board is new to the index, whose trie starts ungrown."""
    index = WordIndex(words)
    start = time.process_time()
    for board in boards:
        find_words(board, index, diagonal=diagonal)
    return len(boards) / (time.process_time() - start)


def main() -> None:
    parser = argparse.ArgumentParser(description="Time the word searches.")
    parser.add_argument("words", type=Path, help="a word list, such as enable2k.txt")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    words = finish(read_words(decode(options.words.read_bytes())))
    letters, rng = "".join(words).lower(), random.Random(options.seed)

    print(f"{len(words):,} words\n\nboard    diagonals  dict trie  find_words   ratio  to reach")
    for side, count, runs, target in CASES:
        boards = [random_board(side, letters, rng) for _ in range(count)]
        for diagonal in (False, True):
            plain, ours = compare(boards, words, diagonal, runs)
            print(
                f"{f'{side}x{side}':8} {'yes' if diagonal else 'no':9} {plain * 1000:7.0f} ms"
                f" {ours * 1000:8.1f} ms {plain / ours:6.1f}x {target:8.1f}x"
            )

    print("\nBoards a second with one WordIndex, without and with diagonals")
    for side in (4, 5, 6):
        boards = [random_board(side, letters, rng) for _ in range(REUSED_BOARDS)]
        rates = [boards_a_second(boards, words, diagonal) for diagonal in (False, True)]
        print(f"{side}x{side} {rates[0]:8,.0f} {rates[1]:8,.0f}")

    print("\nStraight lines, preparation included")
    for side in (15, 100, 1000):
        board = random_board(side, letters, rng)
        seconds, _ = timed(partial(finish, search_straight(board, words)))
        print(f"{f'{side}x{side}':9} {seconds * 1000:8.0f} ms")


if __name__ == "__main__":
    main()
