"""Jobs that help a setter."""

from __future__ import annotations

from dataclasses import asdict
from typing import TYPE_CHECKING

from crossword.core.numbering import slots
from crossword.make.fill import advise, autofill
from crossword.make.patterns import block_pattern
from crossword.words.patterns import anagrams, match
from crossword.worker.context import staged

if TYPE_CHECKING:
    from crossword.core.fields import Json
    from crossword.worker.context import Context, Work

_MOST_MATCHES = 300


def advice(context: Context) -> Work[Json]:
    index = yield from context.index()
    steps = advise(context.puzzle(), index, tuple(context.arguments["cells"]))
    found = yield from staged("Finding candidates…", steps)
    return {
        "candidates": [asdict(candidate) for candidate in found.candidates],
        "total": found.total,
        "tight": list(found.tight.items()),
        "dead": [clue.cells for clue in found.dead],
    }


def fill(context: Context) -> Work[Json]:
    puzzle, arguments = context.puzzle(), context.arguments
    index = yield from context.index()
    started = context.clock()
    steps = autofill(
        puzzle,
        index,
        seed=arguments["seed"],
        timeout=arguments["timeout"],
        clock=context.clock,
        region=arguments["region"],
        avoid=set(arguments["avoid"]),
    )
    result = yield from staged("Filling…", steps)
    return {
        **asdict(result),
        "entries": ["".join(result.letters[cell] for cell in slot.cells) for slot in slots(puzzle)],
        "seconds": context.clock() - started,
    }


def pattern(context: Context) -> Work[Json]:
    index = yield from context.index()
    steps = block_pattern(
        context.puzzle(), context.arguments["symmetry"], context.rng(), index=index
    )
    return {"blocks": sorted((yield from staged("Placing blocks…", steps)))}


def look_up(context: Context) -> Work[Json]:
    scores = yield from context.library.scores(context.arguments["words"])
    find = anagrams if context.arguments["anagram"] else match
    matches = yield from staged("Searching…", find(context.arguments["pattern"], scores))
    return {"matches": matches[:_MOST_MATCHES], "total": len(matches)}
