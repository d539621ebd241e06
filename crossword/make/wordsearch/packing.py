"""Placing the words: longest first, then lifting a few at a time until the rest fit."""

from __future__ import annotations

import random
from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from crossword.make.bits import pick
from crossword.make.wordsearch.sheet import Sheet

if TYPE_CHECKING:
    from crossword.core.steps import Steps

BALANCE = 0.6  # crossings given up to avoid a direction that has one more word than another
TRIES = 24  # places tried for a word when each spells something stray
LIFTED = (2, 4)  # the least and most words moved at once
RETRIED = 4  # left-out words tried after each move
SETBACK = 0.6  # how many more cells a move may typically use and still be kept
PATIENCE = 2_500  # moves before the words still left out are given up
HOPELESS = 1.5  # with this many letters a cell, no amount of moving fits them all


def pack(sheet: Sheet, steps_of: Mapping[str, Sequence[int]], rng: random.Random) -> Steps[Sheet]:
    """The sheet with as many entries as will go, each along one of its own steps."""
    for number, entry in enumerate(sorted(steps_of, key=len, reverse=True)):
        yield number / len(steps_of) / 2
        place(sheet, entry, steps_of[entry], rng)
    hopeless = sum(map(len, steps_of)) > HOPELESS * sheet.size**2
    moves = PATIENCE // 10 if hopeless else PATIENCE
    for move in range(moves):
        if len(sheet.paths) == len(steps_of):
            break
        yield (1 + move / moves) / 2
        trial = _rearranged(sheet, steps_of, rng)
        gain = len(trial.paths) - len(sheet.paths)
        room = _room(trial) - _room(sheet)
        if gain > 0 or (gain == 0 and room > -SETBACK * rng.expovariate(1)):
            sheet = trial
    return sheet


def place(sheet: Sheet, entry: str, steps: Sequence[int], rng: random.Random) -> None:
    """Put `entry` where it crosses most, in a little-used direction, if it can go anywhere."""
    used = Counter(path.step for path in sheet.paths.values())
    options = []
    for step in steps:
        levels = sheet.openings(entry, step)
        for crossings, (starts, better) in enumerate(zip(levels, [*levels[1:], 0])):
            options.append((crossings - BALANCE * used[step] + rng.random(), step, starts ^ better))
    tries = TRIES
    for _, step, starts in sorted(options, reverse=True):
        for _ in range(min(starts.bit_count(), max(1, tries // 4))):
            start = pick(starts, rng)
            path = range(start, start + len(entry) * abs(step), abs(step))
            sheet.put(entry, path if step > 0 else path[::-1])
            if not any(map(sheet.stray, path)):
                return
            sheet.lift(entry)
            starts ^= 1 << start
            tries -= 1


def _room(sheet: Sheet) -> int:
    """Cells saved by crossing, and letters placed: both leave less for the words still out."""
    return sheet.empty.bit_count() + 2 * sum(map(len, sheet.paths))


def _rearranged(sheet: Sheet, steps_of: Mapping[str, Sequence[int]], rng: random.Random) -> Sheet:
    trial = sheet.copy()
    left_out = [entry for entry in steps_of if entry not in sheet.paths]
    lifted = rng.sample(list(sheet.paths), min(len(sheet.paths), rng.randint(*LIFTED)))
    for entry in lifted:
        trial.lift(entry)
    # A word inside a lifted one may live on in the letters that crossed it.
    if any(trial.stray(cell) for entry in lifted for cell in sheet.paths[entry]):
        return sheet
    for entry in rng.sample(left_out, min(len(left_out), RETRIED)) + lifted:
        place(trial, entry, steps_of[entry], rng)
    return trial
