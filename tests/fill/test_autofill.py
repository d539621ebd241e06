import gc
import os
import subprocess
import sys
from itertools import count
from pathlib import Path

import pytest

from crossword.core.puzzle import VOID, Cell
from crossword.core.stems import stem
from crossword.fill import autofill
from tests.fill.grids import EASY, MIDI, entries, fill, grid, index_of, picture

HOPELESS = " ".join(["." * 9] * 9)
LATTICE = " #.#.#.# ".join(["." * 7] * 4)


def barred():
    """Six by six, with every other row and column cut into cells that are in one slot only."""
    cells = {at: Cell(bar_right=at // 6 % 2 == 1, bar_below=at % 6 in (1, 4)) for at in range(36)}
    return grid(" ".join(["." * 6] * 6)).with_cells(cells)


@pytest.mark.parametrize(
    ("before", "words", "after"),
    [
        pytest.param("C.. .#. ..T", "CAR COW WET RAT:60 ZZZ", "CAR O#A WET", id="uncrossed cells"),
        pytest.param("XQZ .#. ...", "XIS ZOO SHO", "XQZ I#O SHO", id="typed entry off the list"),
        pytest.param("A. .O", "AT AN NO:60 TO", "AN TO", id="two-letter slots"),
        pytest.param("CAT ### ...", "CAT:90 DOG:10", "CAT ### DOG", id="typed entry not repeated"),
        pytest.param("CAT ### CAT", "DOG", "CAT ### CAT", id="typed repeats are left alone"),
        pytest.param("R... ###. ###.", "R2D2 2ND", "R2D2 ###N ###D", id="digits"),
        pytest.param("Д.. ##. ##.", "ДОМ МИР", "ДОМ ##И ##Р", id="another alphabet"),
        pytest.param("... ### #.#", "CAT", "CAT ### #A#", id="a cell in no slot"),
        pytest.param("EAT# #### ....", "EATS:90 DOGS", "EAT# #### DOGS", id="near-repeat avoided"),
        pytest.param("EAT# #### ....", "EATS", "EAT# #### EATS", id="near-repeat if it must"),
        pytest.param("Q..", "QAT:5 CAT", "QAT", id="a weak entry where it is needed"),
        pytest.param("...", "QAT:-5", None, id="a negative score is below the minimum"),
        pytest.param("... ### ...", "CAT", None, id="no entry twice"),
        pytest.param("♥..", "CAT", None, id="a typed symbol"),
        pytest.param("...", "", None, id="an empty list"),
    ],
)
def test_small_grids(before, words, after):
    puzzle = grid(before)
    result = fill(puzzle, index_of(words))
    assert result.status == ("filled" if after else "impossible")
    if after:
        assert sorted(entries(puzzle, result.letters)) == sorted(
            entries(puzzle, [cell.answer for cell in grid(after).cells])
        )
        assert "." not in picture(puzzle, result.letters)
    else:
        assert all(old in (".", new) for old, new in zip(before, picture(puzzle, result.letters)))


def test_a_rebus_cell_counts_for_all_its_letters_in_both_directions():
    puzzle = grid("... #.#").with_cells({1: Cell("EAR")})
    result = fill(puzzle, index_of("HEART EARN HAT"))
    assert result.letters == ("H", "EAR", "T", "", "N", "")


def test_bars_and_voids_end_slots():
    puzzle = grid("C.....#").with_cells({2: Cell(bar_right=True), 6: Cell(kind=VOID)})
    assert "".join(fill(puzzle, index_of("CAT DOG CATNIP:90")).letters) == "CATDOG"


def test_the_minimum_binds_a_forced_crossing():
    puzzle, words = grid("A. B."), "AX BY XY:20"
    assert fill(puzzle, index_of(words, 20)).status == "filled"
    assert fill(puzzle, index_of(words, 21)).status == "impossible"


def test_a_region_keeps_its_crossings_fillable_but_does_not_write_them():
    puzzle = grid("... .## .##")
    result = fill(puzzle, index_of("ZAP:90 CAT COW:40"), region=[0, 1, 2])
    assert (result.status, picture(puzzle, result.letters)) == ("filled", "CAT .## .##")


def test_a_region_looks_past_its_crossings():
    puzzle = grid("A.# #.# #.Z")
    words = "AB:90 BEG AC COW WZ"
    assert picture(puzzle, fill(puzzle, index_of(words), region=[1]).letters) == "AC# #.# #.Z"


def test_a_dead_slot_outside_the_region_does_not_stop_it():
    puzzle = grid("A.# #.# #.Q")
    result = fill(puzzle, index_of("AC COW"), region=[1])
    assert (result.status, picture(puzzle, result.letters)) == ("filled", "AC# #.# #.Q")


def test_an_empty_region_changes_nothing():
    assert fill(grid("C.."), index_of("CAT"), region=[]).letters == ("C", "", "")


@pytest.mark.parametrize(
    ("before", "words", "trouble", "message"),
    [
        ("... ### Q..", "CAT QAT:20", (6, 7, 8), "2-Across (Q??). Lower the minimum score to 20"),
        ("... ### Q..", "CAT", (6, 7, 8), "Nothing in the word list fits 2-Across (Q??)"),
        ("....", "CAT", (0, 1, 2, 3), "1-Across needs 4 letters"),
        (
            "C.. ##. ##G",
            "CAT DOG",
            (0, 1, 2, 5, 8),
            "2-Down and 1-Across. Change the letters",
        ),
    ],
)
def test_an_impossible_grid_says_where_and_what_to_try(before, words, trouble, message):
    result = fill(grid(before), index_of(words, 30))
    assert (result.status, result.trouble) == ("impossible", trouble)
    assert message in result.message


@pytest.mark.slow
def test_a_real_fill_is_whole_solid_and_free_of_near_repeats(english_index):
    puzzle = grid(EASY)
    found = entries(puzzle, fill(puzzle, english_index, effort=0.5).letters)
    assert len({stem(entry) for entry in found}) == len(found)
    assert sum(english_index.scores[entry] >= 50 for entry in found) >= 0.8 * len(found)


def test_another_seed_gives_another_fill(english_index):
    puzzle = grid(MIDI)
    first, second = (
        entries(puzzle, fill(puzzle, english_index, seed, effort=0).letters) for seed in (1, 2)
    )
    assert len(set(first) & set(second)) < len(first) / 4


def test_avoided_entries_stay_out_even_with_the_same_seed(english_index):
    puzzle = grid(MIDI)
    first = entries(puzzle, fill(puzzle, english_index, effort=0.2).letters)
    second = entries(puzzle, fill(puzzle, english_index, avoid=first, effort=0.2).letters)
    assert len(set(first) & set(second)) < len(first) / 4


@pytest.mark.slow
def test_a_seed_repeats_in_other_processes_whatever_the_clock_and_hash_order(english_index):
    script = f"""
import time
from crossword.words.builtin import builtin_list
from tests.fill.grids import *
index = builtin_list().index(30)
steps = autofill(grid({MIDI!r}), index, seed=7, timeout=600, clock=time.time, effort=0.2)
print(*finish(steps).letters)
"""
    printed = subprocess.check_output(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env={**os.environ, "PYTHONHASHSEED": "12345"},
        text=True,
    )
    assert printed == " ".join(fill(grid(MIDI), english_index, seed=7, effort=0.2).letters) + "\n"


def test_a_timeout_keeps_a_consistent_partial_fill(english_index):
    puzzle = grid(HOPELESS)
    result = fill(puzzle, english_index, timeout=300)
    complete = [entry for entry in entries(puzzle, result.letters) if "?" not in entry]
    assert result.status == "timeout"
    assert complete
    assert all(entry in english_index.scores for entry in complete)
    assert result.trouble
    assert "Allow more time" in result.message


@pytest.mark.slow
@pytest.mark.parametrize("puzzle", [grid(LATTICE), barred()], ids=["lattice", "barred"])
def test_grids_with_uncrossed_cells_are_filled_and_polished(english_index, puzzle):
    gains = []
    for seed in range(3):  # a first fill of so small a grid may be hard to beat
        first, last = (fill(puzzle, english_index, seed, effort=effort) for effort in (0, 0.5))
        found = entries(puzzle, last.letters)
        assert len(set(found)) == len(found)
        assert all(english_index.scores[entry] >= 50 for entry in found)
        gains.append(last.score - first.score)
    assert sum(gains) > 0


@pytest.mark.parametrize("seed", range(4))
def test_a_first_fill_takes_a_last_resort_only_where_it_must(seed):
    puzzle = grid("C.. ### Q..")
    result = fill(puzzle, index_of("CAT:31 CCC:30 CEE:30 QAT:30", 30), seed=seed, effort=0)
    assert picture(puzzle, result.letters) == "CAT ### QAT"


def test_no_time_at_all_leaves_the_grid_as_it_was():
    result = fill(grid("C.."), index_of("CAT"), timeout=0)
    assert (result.status, result.letters) == ("timeout", ("C", "", ""))


def test_snapshots_come_five_times_a_second_until_the_timeout(english_index):
    ticks = count()
    steps = autofill(
        grid(HOPELESS), english_index, seed=1, timeout=1.1, clock=lambda: next(ticks) / 256
    )
    snapshots = [step for step in steps if step is not None]
    assert [len(snapshot) for snapshot in snapshots] == [81] * 5
    assert any(snapshots[-1])


def test_a_fill_leaves_no_cycles_and_the_collector_as_it_was(english_index):
    gc.collect()
    steps = autofill(grid(HOPELESS), english_index, seed=1, timeout=2000, clock=count().__next__)
    for _ in range(1000):
        next(steps)
    assert gc.isenabled()
    steps.close()
    assert gc.collect() == 0
