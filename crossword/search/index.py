"""A word list ready for searching: its words sorted, and a trie that grows where it is walked."""

from __future__ import annotations

from typing import TYPE_CHECKING, Any

from crossword.core.errors import PuzzleError
from crossword.core.letters import upper
from crossword.core.steps import finish
from crossword.text.tidy import compose

if TYPE_CHECKING:
    from collections.abc import Callable, Iterable
    from typing import TypeAlias

    from crossword.core.steps import Steps

    # A letter leads to a Node, or to the (depth, start, end) of the sorted keys that it will be
    # grown from. END leads to the key that ends here.
    Node: TypeAlias = dict[Any, Any]

try:
    from bisect import bisect_left
except ImportError:  # MicroPython

    def bisect_left(keys: list[str], key: str, start: int, end: int) -> int:  # type: ignore[no-redef]
        while start < end:
            middle = (start + end) // 2
            start, end = (middle + 1, end) if keys[middle] < key else (start, middle)
        return start


__all__ = ["BEYOND_LETTERS", "END", "WordIndex", "bisect_left", "fold", "index_words"]

END = ""
# Sorts after every character of a key: Unicode's last code point is reserved for such uses.
BEYOND_LETTERS = "\U0010ffff"
_CHUNK = 16_000  # words folded or sorted in one step
_is_ascii: Callable[[str], bool] = getattr(str, "isascii", lambda _: False)  # not in MicroPython


def fold(text: str) -> str:
    """The form in which letters are compared: one case, composed, a character for a letter."""
    if _is_ascii(text):
        return text.lower()
    capitals = upper(compose(text).replace("ß", "ẞ").replace("İ", "I"))
    return capitals.lower().replace("ς", "σ").replace(BEYOND_LETTERS, "\ufffd")


class WordIndex:
    """Words prepared once for many searches. Pass it in place of `words`.

    It keeps its own copy of the words, and gets faster as it is used.
    """

    def __init__(self, words: Iterable[str]) -> None:
        finish(self._load(words))

    def _load(self, words: Iterable[str]) -> Steps[None]:
        self._words = _listed(words)
        keys: list[str] = []
        runs: list[list[str]] = []  # stays empty for as long as the keys are in order
        for start in range(0, len(self._words), _CHUNK):
            chunk = _folded(self._words[start : start + _CHUNK], start)
            run = sorted(chunk)
            if runs or run != chunk or keys[-1:] > chunk[:1]:
                runs = runs or [keys[:]]
                runs.append(run)
            keys += chunk
            yield 0.0
        # A sorted list, as most dictionaries are, needs no table of places: see `as_listed`.
        self._places = (yield from _first_places(keys)) if runs else {}
        self.keys = (yield from _merged(runs)) if runs else keys
        self.root = self.grow(0, self.end_of_empty(), len(self.keys))

    def end_of_empty(self) -> int:
        """Where the keys that have letters begin."""
        return bisect_left(self.keys, "\0", 0, len(self.keys))

    def grow(self, depth: int, start: int, end: int) -> Node:
        """The trie's node for a range of keys that share their first `depth` letters."""
        keys = self.keys
        node: Node = {}
        deeper = depth + 1
        while start < end:
            key = keys[start]
            if len(key) == depth:
                node[END] = key
                start += 1
            elif keys[end - 1][depth] == key[depth]:
                node[key[depth]] = (deeper, start, end)
                break
            else:
                stop = bisect_left(keys, key[:deeper] + BEYOND_LETTERS, start + 1, end)
                node[key[depth]] = (deeper, start, stop)
                start = stop
        return node

    def descend(self, node: Node, letters: str) -> Node:
        """The node that `letters` lead to from `node`: an empty one if no word goes on so."""
        for letter in letters:
            child = node.get(letter, {})
            if type(child) is tuple:
                child = node[letter] = self.grow(*child)
            node = child
        return node

    def as_listed(self, found: dict[str, Any]) -> Steps[list[tuple[str, Any]]]:
        """The items of `found`, each key in its first spelling, in the order of the list."""
        keys, places = self.keys, self._places
        by_place = {}
        for count, (key, value) in enumerate(found.items(), 1):
            if key not in places:
                places[key] = bisect_left(keys, key, 0, len(keys))
            by_place[places[key]] = value
            if count % (_CHUNK // 4) == 0:
                yield 1.0
        return [(self._words[place], by_place[place]) for place in sorted(by_place)]


def index_words(words: Iterable[str] | WordIndex) -> Steps[WordIndex]:
    """`WordIndex(words)` in steps. An index is handed back as it is."""
    if isinstance(words, WordIndex):
        return words
    index = WordIndex(())
    yield from index._load(words)
    return index


def _listed(words: Iterable[str]) -> list[str]:
    if isinstance(words, (str, bytes)):
        raise PuzzleError('The words are one string, but must be a list, such as ["oath", "tea"].')
    try:
        iter(words)
    except TypeError:
        raise PuzzleError(f"The words must be a list of strings, not {words!r}.") from None
    return list(words)


def _folded(words: list[str], first: int) -> list[str]:
    """Folding the words as one text is many times faster than folding each."""
    try:
        text = "\n".join(words)
    except TypeError:
        at = next(at for at, word in enumerate(words) if not isinstance(word, str))
        raise PuzzleError(
            f"Word {first + at} of the list is {words[at]!r}, not a string."
        ) from None
    folded = fold(text)
    keys = words if folded == text else folded.split("\n")
    return keys if len(keys) == len(words) else [fold(word) for word in words]


def _first_places(keys: list[str]) -> Steps[dict[str, int]]:
    places: dict[str, int] = {}
    for end in range(len(keys), 0, -_CHUNK):  # backwards, so that a key's first place stays
        start = max(end - _CHUNK, 0)
        places.update(zip(reversed(keys[start:end]), range(end - 1, start - 1, -1)))
        yield 0.0
    return places


def _merged(runs: list[list[str]]) -> Steps[list[str]]:
    """Sorted runs as one, a stretch of the alphabet at a step."""
    stride = max(_CHUNK // len(runs), 1)
    sample = sorted([run[at] for run in runs for at in range(0, len(run), stride)])
    keys: list[str] = []
    starts = [0] * len(runs)
    for at in range(len(runs), len(sample), len(runs)):
        ends = [bisect_left(run, sample[at], 0, len(run)) for run in runs]
        keys += _sorted_slices(runs, starts, ends)
        starts = ends
        yield 0.0
    return keys + _sorted_slices(runs, starts, [len(run) for run in runs])


def _sorted_slices(runs: list[list[str]], starts: list[int], ends: list[int]) -> list[str]:
    return sorted([key for run, start, end in zip(runs, starts, ends) for key in run[start:end]])
