"""Turns a route into stages, and joins them where corners that were filled apart come to touch."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import dataclass

from crossword.fill.best_first.beliefs import Beliefs
from crossword.fill.best_first.joins import Join
from crossword.fill.best_first.route import Route
from crossword.fill.best_first.stages import FillQueue, OpenCell, Stage
from crossword.fill.best_first.tries import SlotTrie
from crossword.fill.problem import Assignment
from crossword.fill.repeats import Families

_AHEAD = 10  # partial fills are alike if this many stages cannot tell them apart


@dataclass(frozen=True, eq=False)
class RoutePart:
    """A stage or a join, and how to read its partial fills."""

    source: FillQueue
    places: dict[int, int]  # by open slot that they cross, its place among their nodes
    size: int  # how many nodes they have
    order: list[int]  # the slots of their entries
    loss: float  # as in `Route.losses`
    slot: int | None = None  # the one that a stage takes

    def best(self) -> Assignment | None:
        """The best queued fill that repeats nothing."""
        while self.source.queue:
            _, _, origin = self.source.pop()
            if placed := self.source.placed(origin):
                return dict(zip(self.order, placed[0], strict=True))
        return None


class Assembly:
    def __init__(self, beliefs: Beliefs, tries: Sequence[SlotTrie], families: Families) -> None:
        self._problem = beliefs.problem
        self._beliefs = beliefs
        self._tries = tries
        self._families = families
        self._taken = {key for entry in self._problem.typed for key in families[entry]}
        self._parts: list[RoutePart] = []

    def parts(self, route: Route) -> list[RoutePart]:
        """Each comes after its sources, and the last gives whole fills."""
        ends: list[RoutePart] = []  # those that nothing follows yet
        done: set[int] = set()
        for number, (slot, loss) in enumerate(zip(route.slots, route.losses())):
            done.add(slot)
            cells = self._open_cells(slot, done)
            touched = [end for end in ends if not end.places.keys().isdisjoint([slot, *cells])]
            before = self._join(touched, loss) if touched else None
            ahead = self._problem.around(route.slots[number : number + _AHEAD], radius=1)
            part = self._stage(slot, cells, before, ahead, loss)
            self._parts.append(part)
            ends = [end for end in ends if end not in touched] + [part]
            done.update(part.order)
        self._join(ends, loss=0)
        return self._parts

    def _open_cells(self, slot: int, done: set[int]) -> dict[int, OpenCell]:
        """By crossing slot."""
        problem, cells = self._problem, {}
        for position, (other, at) in problem.crossings[slot].items():
            if other not in done:
                usual = self._beliefs.cell_weights(slot, position)
                completes = other in problem.enclosed and done.issuperset(problem.neighbours[other])
                cells[other] = OpenCell(position, self._tries[other], at, usual, completes)
        return cells

    def _stage(
        self,
        slot: int,
        cells: dict[int, OpenCell],
        before: RoutePart | None,
        ahead: set[int],
        loss: float,
    ) -> RoutePart:
        crossed = self._problem.crossings[slot]
        filled = [position for position, (other, _) in crossed.items() if other not in cells]
        stage = Stage(self._tries[slot], list(cells.values()), filled, self._families, self._taken)
        known = before.places if before else {}
        frontier = list(dict.fromkeys([slot, *cells, *known]))
        fresh = [other for other in frontier if other not in known]
        roots = tuple(self._tries[other].root() for other in fresh)
        order = [slot, *(other for other, cell in cells.items() if cell.completes)]
        if before:
            known = known | {other: place for place, other in enumerate(fresh, before.size)}
            nearby = [place for place, other in enumerate(frontier) if other in ahead]
            stage.follow(before.source, [known[other] for other in frontier], roots, nearby)
            order = before.order + order
        else:
            stage.start(roots)
        nodes = [*frontier, *cells]  # of a crossing's two, the later is its child
        places = {other: place for place, other in enumerate(nodes) if other not in order}
        return RoutePart(stage, places, len(nodes), order, loss, slot)

    def _join(self, ends: list[RoutePart], loss: float) -> RoutePart:
        whole = ends[0]
        for end in ends[1:]:
            join = Join((whole.source, end.source), (whole.places.values(), end.places.values()))
            places = {slot: place for place, slot in enumerate([*whole.places, *end.places])}
            whole = RoutePart(join, places, len(places), whole.order + end.order, loss)
            self._parts.append(whole)
        return whole
