"""Rewrites one line of a lattice: its blocks, its entries and the fill that crosses it, at once.

The lights that cross a line are parallel, so each can be asked alone which letters it could take
there. The best way to cut the line into entries then follows by dynamic programming, as in word
segmentation. A light's worth is first estimated, and worked out only if the cut would use it.
"""

from __future__ import annotations

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import accumulate
from math import log
from random import Random
from typing import NamedTuple

from crossword.composing.lattice.grid import LatticeGrid, LatticeLine, LatticeNode
from crossword.composing.lattice.vocabulary import Vocabulary
from crossword.core.bits import pick

FILL_LENGTHS = range(3, 12)  # but for the twin of a given word

# What a light is worth, beside the weights of the conflicts that it makes and mends.
LETTER = 0.5
SHORT = {2: 3.0, 3: 3.4, 4: 1.2, 5: 0.2}  # a cost, by its length
THIN = 1.0  # a cost, if both its ends are unchecked
CHOICE, AMPLE = 0.35, 3.0  # for the logarithm of the entries that fit it, up to an ample number
DOUBT = 2.0  # the estimated cost of each unit by which that logarithm is expected to be under 0
NOISE = 1.2

# Letters that disagree are harder to mend than a node that one line lacks, by these factors.
MISMATCH, CLASH = 1.6, 5.0  # with fill, and between two given words
DISPLACING = 2.0  # and so is a given word that has to make way for another


class Weights(NamedTuple):
    conflict: dict[LatticeNode, float]  # what it costs to have one at each node
    letter: dict[LatticeNode, float]  # and what a letter there earns, as a block may make a clump


@dataclass(eq=False, slots=True)
class Option:
    """A light that the line could have, and with it the twin's."""

    start: int
    end: int
    words: tuple[str, ...]  # the given word for each, or "" for fill
    bonus: float  # for those words, and by chance
    worth: float
    ranks: list[int] | None = None  # the best entries for each, once its worth has been worked out


class Outlook:
    """What the lights that run the other way ask of an empty line. Each list is by node."""

    def __init__(
        self, grid: LatticeGrid, line: LatticeLine, vocabulary: Vocabulary, weights: Weights
    ) -> None:
        self.line, self._vocabulary = line, vocabulary
        crossers, anything = grid.crossers(line), vocabulary.any_letter
        self._letters = [one.letters_at(line, vocabulary) if one else anything for one in crossers]
        self._is_fixed = [bool(one and one.is_fixed) for one in crossers]
        nodes = [grid.node(line, along) for along in range(grid.side)]
        self._weights = [weights.conflict[node] for node in nodes]
        gains = [
            weights.letter[node] + (weight if crosser else -weight)
            for node, crosser, weight in zip(nodes, crossers, self._weights)
        ]
        self._crossed_gains = [gain if crosser else 0 for gain, crosser in zip(gains, crossers)]
        self._gains = [0.0, *accumulate(gains)]  # running totals, like the next
        self._log_chances = [0.0, *accumulate(map(vocabulary.log_chance, self._letters))]

    def estimate(self, start: int, end: int, log_count: float) -> float:
        """The likely worth of a fill entry, of which the list has so many."""
        first, after = (start + 1) // 2, end // 2 + 1
        choice = log_count + self._log_chances[after] - self._log_chances[first]
        worth = self._gains[after] - self._gains[first]
        if choice < AMPLE:
            worth += CHOICE * (choice - AMPLE) if choice > 0 else DOUBT * choice - CHOICE * AMPLE
        return worth

    def with_fill(self, start: int, end: int) -> tuple[float, int]:
        """The true worth of a fill entry, and the rank set of those that suit the most crossers."""
        length, first, after = end - start + 1, (start + 1) // 2, end // 2 + 1
        vocabulary, worth = self._vocabulary, self._gains[after] - self._gains[first]
        ranks = vocabulary.every(length)
        for along in sorted(range(first, after), key=self._weights.__getitem__, reverse=True):
            if self._letters[along] != vocabulary.any_letter:
                fewer = ranks & vocabulary.having(length, 2 * along - start, self._letters[along])
                if fewer:
                    ranks = fewer
                else:
                    worth -= self._weights[along] * MISMATCH
        return worth + CHOICE * (min(log(ranks.bit_count()), AMPLE) - AMPLE), ranks

    def with_word(self, start: int, word: str) -> float:
        first, after = (start + 1) // 2, (start + len(word) + 1) // 2
        letter_sets, worth = self._vocabulary.letter_sets, self._gains[after] - self._gains[first]
        for along in range(first, after):
            if not self._letters[along] & letter_sets[word[2 * along - start]]:
                worth -= self._weights[along] * (CLASH if self._is_fixed[along] else MISMATCH)
        return worth

    def best_words(
        self, start: int, words: Sequence[str], bonuses: Mapping[str, float]
    ) -> list[tuple[float, str]]:
        """Two, with their worth, since the twin may want the same one."""
        return sorted([(self.with_word(start, word) + bonuses[word], word) for word in words])[-2:]

    def upset(self, start: int, word: str) -> float:
        """The weight of the conflicts that a word would make, with the blocks at its ends."""
        first, after = start // 2, min(len(self._weights), (start + len(word)) // 2 + 1)
        return sum(self._crossed_gains[first:after]) - self.with_word(start, word)


class LineWriter:
    def __init__(
        self, grid: LatticeGrid, vocabulary: Vocabulary, weights: Weights, rng: Random
    ) -> None:
        self._grid, self._vocabulary, self._weights, self._rng = grid, vocabulary, weights, rng
        self._log_counts: dict[int, float] = {}
        self._spans = {is_middle: self._every_span(is_middle) for is_middle in (False, True)}

    def rewrite(self, line: LatticeLine, bonuses: Mapping[str, float]) -> None:
        """Replace the lights of a line and its twin. Each given word earns its bonus if used."""
        grid = self._grid
        lines = grid.with_twin(line)
        before = {(light.start, light.end) for light in grid.lights[line]}
        for each in lines:
            while grid.lights[each]:
                grid.remove(grid.lights[each][-1])
        outlooks = [Outlook(grid, each, self._vocabulary, self._weights) for each in lines]
        options = self._options(outlooks, bonuses)
        for option in options:  # what was there may be far better than its estimate
            if (option.start, option.end) in before:
                self._work_out(option, outlooks)
        for option in self._chosen(options, outlooks):
            length, starts = option.end - option.start + 1, self._starts(option)
            for each, start, word, ranks in zip(lines, starts, option.words, option.ranks or ()):
                entry = word or self._vocabulary.shelf(length).entries[pick(ranks, self._rng)]
                grid.add(each, start, entry, self._vocabulary, is_fixed=bool(word))

    def best_line(self, word: str) -> LatticeLine:
        """Where a word would upset least, with the given words that are there counted dear."""
        grid, places = self._grid, []
        for line in grid.lines:
            outlook = Outlook(grid, line, self._vocabulary, self._weights)
            fixed = [light for light in grid.lights[line] if light.is_fixed]
            for start in range(grid.size - len(word) + 1):
                end = start + len(word) - 1
                displaced = sum(one.start <= end + 1 and start <= one.end + 1 for one in fixed)
                weight = self._weights.conflict[grid.node(line, start // 2)]
                upset = outlook.upset(start, word) + DISPLACING * displaced * weight
                places.append((upset + 2 * NOISE * self._rng.random(), line))
        return min(places)[1]

    def _chosen(self, options: list[Option], outlooks: Sequence[Outlook]) -> list[Option]:
        while True:
            chosen = _best_cut(options, self._grid.size)
            used = [word for option in chosen for word in option.words if word]
            if guesses := [option for option in chosen if option.ranks is None]:
                for option in guesses:
                    self._work_out(option, outlooks)
            elif len(set(used)) < len(used):
                twice = next(word for word in used if used.count(word) > 1)
                kept = self._rng.choice([option for option in chosen if twice in option.words])
                options = [one for one in options if one is kept or twice not in one.words]
            else:
                return chosen

    def _every_span(self, is_middle: bool) -> list[tuple[int, int, int, float]]:
        """Each start and end, last first, with the lights that it makes and their shape's worth."""
        last, spans = self._grid.size - 1, []
        for start in reversed(range(last)):
            for end in range(start + 1, last + 1):
                length, is_thin = end - start + 1, start % 2 and end % 2
                is_central = is_middle and start + end == last
                if (is_thin and length == 3) or (is_middle and not is_central and end >= last // 2):
                    continue
                lights = 2 if self._grid.is_symmetric and not is_central else 1
                shape = LETTER * length - SHORT.get(length, 0) - THIN * is_thin
                spans.append((start, end, lights, lights * shape))
        return spans

    def _options(self, outlooks: Sequence[Outlook], bonuses: Mapping[str, float]) -> list[Option]:
        own, twin = outlooks[0], outlooks[-1]
        last, random = self._grid.size - 1, self._rng.random
        by_length: dict[int, list[str]] = {}
        for word in bonuses:
            by_length.setdefault(len(word), []).append(word)
        options = []
        for start, end, lights, shape in self._spans[own is not twin and own.line == twin.line]:
            length = end - start + 1
            words = by_length.get(length)
            if not words and length not in FILL_LENGTHS:
                continue
            log_count, base = self._log_count(length), shape + NOISE * lights * (random() - 0.5)
            fill = own.estimate(start, end, log_count)
            twin_fill = twin.estimate(last - end, last - start, log_count) if lights == 2 else 0
            if length in FILL_LENGTHS and log_count >= 0:
                options.append(Option(start, end, ("",) * lights, base, base + fill + twin_fill))
            if not words:
                continue
            firsts = own.best_words(start, words, bonuses)
            seconds = twin.best_words(last - end, words, bonuses) if lights == 2 else []
            if log_count >= 0 or lights == 1:
                firsts.append((fill, ""))
                seconds.append((twin_fill, ""))
            for worth, word in firsts:
                for twin_worth, twin_word in seconds:
                    if word != twin_word:
                        bonus = base + bonuses.get(word, 0) + bonuses.get(twin_word, 0)
                        pair = (word, twin_word)[:lights]
                        options.append(Option(start, end, pair, bonus, base + worth + twin_worth))
        return options

    def _work_out(self, option: Option, outlooks: Sequence[Outlook]) -> None:
        option.worth, option.ranks = option.bonus, []
        for outlook, start, word in zip(outlooks, self._starts(option), option.words):
            if word:
                worth, ranks = outlook.with_word(start, word), 0
            else:
                worth, ranks = outlook.with_fill(start, start + option.end - option.start)
            option.worth += worth
            option.ranks.append(ranks)

    def _starts(self, option: Option) -> tuple[int, int]:
        return option.start, self._grid.size - 1 - option.end

    def _log_count(self, length: int) -> float:
        """Of the entries of one length. It is negative if there are none."""
        if length not in self._log_counts:
            self._log_counts[length] = log(self._vocabulary.every(length).bit_count() or 0.5)
        return self._log_counts[length]


def _best_cut(options: Sequence[Option], size: int) -> list[Option]:
    """The options that are worth most together, with a block between each and the next."""
    best = [0.0] * (size + 2)  # for the line from each cell onwards
    firsts: list[Option | None] = [None] * (size + 2)
    reached = size
    for option in options:
        start = option.start
        if reached > start:
            best[start:reached] = [best[reached]] * (reached - start)
            firsts[start:reached] = [firsts[reached]] * (reached - start)
            reached = start
        worth = option.worth + best[option.end + 2]
        if worth > best[start]:
            best[start], firsts[start] = worth, option
    chosen = []
    while first := firsts[reached]:
        chosen.append(first)
        reached = first.end + 2
    return chosen
