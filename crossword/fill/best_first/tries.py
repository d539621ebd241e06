"""A slot's likely entries as a trie, which grows only where a search goes.

On a fixed route a slot's cells are always filled in one order. So a node stands for all that the
filled cells say about the slot, and what is worked out about it serves every partial fill.
"""

from __future__ import annotations

from collections import defaultdict
from collections.abc import Mapping, Sequence
from functools import cached_property

from crossword.core.steps import finish
from crossword.words.index import Shelf

_RARE = 0.02  # a letter with under this share of the best one's weight is seldom worth a try


class SlotNode:
    """The entries of one slot that have the letters put in it so far."""

    __slots__ = ("bits", "children", "odds", "ranks", "suited", "weight", "weights")

    # These are by the letter in the next cell, and are there once the node is split.
    children: dict[str, SlotNode | tuple[int, ...]]  # only their ranks, until they are needed
    weights: dict[str, float]

    def __init__(self, ranks: Sequence[int], weight: float) -> None:
        self.ranks = ranks
        self.weight = weight  # of them all
        self.odds: dict[str, float] | None = None  # how much likelier each next letter has become
        self.suited: int | None = None  # the crossing's entries that have a fair next letter
        self.bits = 0  # `ranks` as a rank set, once it is needed

    def child(self, letter: str) -> SlotNode:
        child = self.children[letter]
        if isinstance(child, tuple):
            child = self.children[letter] = SlotNode(child, self.weights[letter])
        return child

    def fair_letters(self) -> str:
        least = _RARE * max(self.weights.values(), default=0)
        return "".join([letter for letter, weight in self.weights.items() if weight >= least])


class SlotTrie:
    """What the nodes of one slot share, over any number of routes. The heaviest entry is first."""

    def __init__(self, entries: Sequence[str], weights: Sequence[float], alphabet: str) -> None:
        self.entries = tuple(entries)  # the garbage collector skips a tuple
        self.weights = tuple(weights)
        self.length = len(entries[0])
        text = "".join(entries)
        self._alphabet = alphabet
        self._columns = [text[position :: self.length] for position in range(self.length)]
        self._unions: list[dict[str, int]] = [{} for _ in range(self.length)]

    @cached_property
    def _shelf(self) -> Shelf:
        shelf = Shelf(self.length, list(self.entries), self._alphabet)
        finish(shelf.prepare())
        return shelf

    def root(self) -> SlotNode:
        return SlotNode(range(len(self.entries)), sum(self.weights))

    def having(self, position: int, letters: str) -> int:
        """The rank set of the entries that have one of `letters` at `position`."""
        unions = self._unions[position]
        if letters not in unions:
            ranks, shelf = 0, self._shelf
            for letter in letters:
                if letter not in unions:
                    unions[letter] = shelf.having(position, shelf.letter_sets[letter])
                ranks |= unions[letter]
            unions[letters] = ranks
        return unions[letters]

    def split(self, node: SlotNode, position: int, usual: Mapping[str, float]) -> dict[str, float]:
        """Give a node its children, and its odds against the `usual` weights of the letters."""
        column, weight_of = self._columns[position], self.weights.__getitem__
        groups = defaultdict(list)
        for rank in node.ranks:
            groups[column[rank]].append(rank)
        node.children, node.weights, node.odds = {}, {}, {}
        for letter, ranks in groups.items():
            if letter in usual:
                node.children[letter] = tuple(ranks)
                weight = node.weights[letter] = sum(map(weight_of, ranks))
                node.odds[letter] = weight / node.weight / usual[letter]
        return node.odds
