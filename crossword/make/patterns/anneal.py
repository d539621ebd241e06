"""Simulated annealing that moves only from one legal pattern to another."""

from __future__ import annotations

import random
from collections.abc import Callable
from typing import TYPE_CHECKING

from crossword.make.bits import positions
from crossword.make.patterns.frame import Frame
from crossword.make.patterns.theme import Bounds

if TYPE_CHECKING:
    from crossword.core.steps import Steps

MOVES_PER_CELL = 40
MOST_MOVES = 36_000  # reached at 30x30; larger grids are polished less
HOT, COLD = 3.0, 0.25  # in units of cost: at first a clump is tolerated, at last not a cheater
CELLS_PER_STEP = 20_000  # a move takes longer on a larger grid, so a step holds fewer


def anneal(
    frame: Frame, bounds: Bounds, cost_of: Callable[[int], float], rng: random.Random
) -> Steps[int]:
    """The open cells of the cheapest pattern met."""
    free = list(positions(bounds.most & ~bounds.least))
    moves = min(MOVES_PER_CELL * len(free), MOST_MOVES)
    moves_per_step = min(100, CELLS_PER_STEP // (frame.width * frame.height))
    best = current = bounds.most
    lowest = cost = cost_of(current)
    for move in range(moves):
        if move % moves_per_step == 0:
            yield move / moves
        changed = frame.without_short_slots(_nudge(frame, current, free, rng) & bounds.most)
        if changed == current or not changed or bounds.least & ~changed:
            continue
        new_cost = cost_of(changed)
        heat = HOT * (COLD / HOT) ** (move / moves)
        if new_cost - cost < heat * rng.expovariate(1) and frame.region(changed) == changed:
            current, cost = changed, new_cost
            if cost < lowest:
                best, lowest = current, cost
    return best


def _nudge(frame: Frame, open_cells: int, free: list[int], rng: random.Random) -> int:
    """Add a block, or lift one to three blocks and perhaps put them down beside their place."""
    cell = 1 << rng.choice(free)
    if cell & open_cells:
        # Blocks are the minority, and moving one is the likelier gain: look for one twice more.
        cell = (1 << rng.choice(free) | 1 << rng.choice(free)) & ~open_cells or cell
    if cell & open_cells:
        return open_cells & ~frame.with_twins(cell)
    cell &= -cell
    along = rng.choice((0, 1, frame.stride))
    for _ in range(2):
        cell |= (cell << along | cell >> along) & frame.whole & ~open_cells
    shift = rng.choice((0, 1, frame.stride))
    moved = cell << shift if rng.getrandbits(1) else cell >> shift
    open_cells |= frame.with_twins(cell)
    return open_cells & ~frame.with_twins(moved & frame.whole) if shift else open_cells
