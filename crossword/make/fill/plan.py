"""Autofill from start to end."""

from __future__ import annotations

from collections.abc import Callable, Collection, Generator
from dataclasses import dataclass
from random import Random
from typing import Literal

from crossword.core.puzzle import Puzzle
from crossword.core.steps import finish
from crossword.make.fill.domains import Pool
from crossword.make.fill.problem import open_slots
from crossword.make.fill.propagation import Network
from crossword.words.index import FillIndex, members


@dataclass(frozen=True)
class FillResult:
    status: Literal["filled", "impossible", "timeout"]
    letters: tuple[str, ...]  # one a cell; "" for a block or a cell left empty
    trouble: tuple[int, ...] = ()  # the cells where it fails or struggles
    message: str = ""  # where, and what to try


def autofill(
    puzzle: Puzzle,
    index: FillIndex,
    *,
    seed: int,
    timeout: float,
    clock: Callable[[], float],
    region: Collection[int] | None = None,
    avoid: Collection[str] = (),
) -> Generator[tuple[str, ...] | None, None, FillResult]:
    """Fill the empty cells, or those in `region`."""
    deadline, rng = clock() + timeout, Random(seed)
    slots, typed = open_slots(puzzle)
    slots = [slot for slot in slots if region is None or any(c in region for c in slot.gaps)]
    pools = {}
    for length in sorted({len(slot.typed) for slot in slots}):
        for _ in index.shelf(length):
            yield None
        pools[length] = Pool(finish(index.shelf(length)), index.scores, index.min_score)
    network = Network(slots, [pools[len(slot.typed)] for slot in slots])
    sizes, weights = network.sizes, [1.0] * len(slots)
    letters = [cell.answer for cell in puzzle.cells]

    def entries() -> dict[int, str]:
        return {
            n: network.pools[n].entries[domain.codes[0]]
            for n, domain in enumerate(network.domains)
            if domain.size == 1
        }

    def ranked(slot: int) -> list[int]:
        pool, domain = network.pools[slot], network.domains[slot]
        codes = domain.codes or pool.codes(members(domain.ranks))

        def promise(code: int) -> float:
            entry = pool.entries[code]
            value = (1 + rng.random()) * 1.1 ** min(100, index.scores[entry])
            for position, (other, at) in network.crossed[slot].items():
                letter = pool.shelf.letter_sets[entry[position]]
                value *= network.pools[other].count(network.domains[other], at, letter)
            return value / (100 if entry in avoid else 1)

        codes = rng.sample(codes, len(codes))
        return codes[30:] + sorted(codes[:30], key=promise)

    failed = network.restrict(network.typed())
    stack: list[tuple[int, int, list[int]]] = []
    budget = patience = 30.0
    while clock() < deadline:
        yield None
        placed = list(entries().values())
        if failed is None and len(set(placed) - set(typed)) == len(placed):
            if len(placed) == len(slots):
                for n, entry in entries().items():
                    for cell, position in slots[n].gaps.items():
                        if region is None or cell in region:
                            letters[cell] = entry[position]
                return FillResult("filled", tuple(letters))
            free = [n for n in range(len(slots)) if sizes[n] > 1]
            slot = min(free, key=lambda n: sizes[n] / weights[n])
            stack.append((slot, len(network.trail), ranked(slot)))
        elif failed is not None:
            weights[failed] += 1
            budget -= 1
        while stack and not stack[-1][2]:
            stack.pop()
        if not stack:
            break
        if budget < 0:
            network.undo(stack[0][1])
            stack, failed = [], None
            budget = patience = patience * 1.2
            continue
        slot, mark, codes = stack[-1]
        network.undo(mark)
        failed = network.place(slot, codes.pop())
    worst = slots[weights.index(max(weights))]
    advice = f"The trouble is around {worst.name}. Add a block or lower the minimum score."
    status: Literal["timeout", "impossible"] = "timeout" if clock() >= deadline else "impossible"
    return FillResult(status, tuple(letters), worst.clue.cells, advice)
