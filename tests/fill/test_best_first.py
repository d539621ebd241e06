import gc
from random import Random

import pytest

from crossword.core.steps import finish
from crossword.fill import Trials, repair
from crossword.fill.best_first import Beliefs, BestFirstSearch, turns
from crossword.fill.best_first.route import Planner, Route
from crossword.fill.domains import Pools
from crossword.fill.problem import problems
from crossword.fill.repeats import Families
from crossword.words.index import build_index
from tests.fill.grids import entries, fill, grid
from tests.fill.test_against_brute_force import random_problem, solutions


def beliefs_about(puzzle, index, region=None, avoid=(), seed=1):
    empty = {at for at, cell in enumerate(puzzle.cells) if cell.kind == "open" and not cell.answer}
    problem = problems(puzzle, region or empty)[0]
    pools = Pools(index)
    finish(pools.open(len(slot.typed) for slot in problem.slots))
    return Beliefs(problem, pools, 0, avoid, Random(seed))


def search(puzzle, index, *, exact=True, seed=1, **options):
    """The letters that one turn finds, by cell, or None."""
    beliefs = beliefs_about(puzzle, index, seed=seed, **options)
    found = finish(BestFirstSearch(beliefs, Random(seed)).take_turn(Families(index, exact=exact)))
    return None if found is None else beliefs.problem.letters(found)


def index_of(words):
    return finish(build_index(dict.fromkeys(words.split(), 50), 0))


def written(puzzle, letters):
    cells = enumerate(puzzle.cells)
    return entries(puzzle, [letters.get(at, cell.answer) for at, cell in cells])


@pytest.fixture(params=["planned", "shuffled"])
def any_route(request, monkeypatch):
    """A shuffled route has many pieces that are filled apart and then joined."""

    def shuffled(planner, entropies, corners):
        yield
        slots = []
        for slot in Random(len(entropies)).sample(planner.wanted, len(planner.wanted)):
            if not (slot in planner.enclosed and set(planner.cells[slot]) <= set(slots)):
                slots.append(slot)
        return Route(tuple(slots), (0.0,) * len(slots))

    monkeypatch.setattr(turns, "_DRAWS", (50, 50))
    if request.param == "shuffled":
        monkeypatch.setattr(Planner, "plan", shuffled)


def test_it_finds_real_fills_and_no_others(any_route):
    fillable = found = 0
    for seed in range(60):
        puzzle, words, index = random_problem(seed)
        letters = search(puzzle, index)
        fillable += next(solutions(puzzle, words), None) is not None
        if letters is not None:
            found += 1
            assert any(letters.items() <= one.items() for one in solutions(puzzle, words)), seed
    assert found >= 0.9 * fillable > 10  # it may miss a fill, as it proves nothing


def test_pieces_that_are_filled_apart_share_no_word(any_route):
    puzzle = grid("... ### ... ### ...")
    assert search(puzzle, index_of("CAT DOG")) is None
    assert search(puzzle, index_of("EAT ATE DOG"), exact=False) is None
    letters = search(puzzle, index_of("CAT DOG EMU"))
    assert sorted(written(puzzle, letters)) == ["CAT", "DOG", "EMU"]


def test_a_typed_entry_is_not_repeated():
    puzzle = grid("CAT ### ...")
    assert search(puzzle, index_of("CAT")) is None
    assert written(puzzle, search(puzzle, index_of("CAT DOG"))) == ["CAT", "DOG"]


def test_it_passes_over_the_entries_of_an_earlier_fill():
    puzzle, index = grid("..."), index_of("CAT DOG EMU")
    for kept in ("CAT", "DOG", "EMU"):
        letters = search(puzzle, index, avoid={"CAT", "DOG", "EMU"} - {kept})
        assert written(puzzle, letters) == [kept]


def test_a_region_leaves_the_slots_beyond_it_an_entry():
    puzzle, index = grid("...# ##.. ##.#"), index_of("CAT TOE OX EEL LAP")
    letters = search(puzzle, index, region={0, 1, 2})
    assert "".join(letters[at] for at in (0, 1, 2, 6, 10)) == "CATOE"
    assert 7 not in letters


def test_beliefs_look_beyond_the_crossing():
    # Both entries of the top slot suit its crossing, but only one suits the slot after that.
    index = index_of("ABCD EFGH DIJ HKL JMNOP")
    beliefs = beliefs_about(grid("....#### ###.#### ###....."), index)
    for _ in range(3):
        finish(beliefs.propagate(200))
    top = next(n for n, slot in enumerate(beliefs.problem.slots) if len(slot.typed) == 4)
    trie = beliefs.trie(top, 0.99)
    assert trie.entries == ("ABCD", "EFGH")
    assert trie.weights[0] > 10 * trie.weights[1]


def test_a_stack_starts_with_its_long_entries(english_index):
    beliefs = beliefs_about(grid(".......... " * 3), english_index)
    finish(beliefs.propagate(400))
    problem = beliefs.problem
    cells = [beliefs.cell_entropies(slot) for slot in problem.wanted]
    route = finish(Planner(cells, problem.wanted, problem.enclosed).plan(beliefs.entropies, 0))
    assert [len(problem.slots[slot].typed) for slot in route.slots] == [10, 10, 10]


def test_a_routes_losses_are_its_falls_to_come():
    assert Route((0, 1, 2, 3), (5.0, 3.0, -6.0, 1.0)).losses() == [3, 6, 6, 0]


@pytest.mark.slow
def test_a_seed_gives_one_fill(english_index):
    puzzle = grid("..... " * 5)
    first, again = (search(puzzle, english_index, seed=3) for _ in range(2))
    assert first == again
    assert len(set(written(puzzle, first)).intersection(english_index.scores)) == 10


@pytest.mark.slow
def test_autofill_turns_to_it_but_a_trial_does_not(english_index, monkeypatch):
    fills, take_turn = [], BestFirstSearch.take_turn

    def watched(self, families):
        fills.append((yield from take_turn(self, families)))
        return fills[-1]

    monkeypatch.setattr(BestFirstSearch, "take_turn", watched)
    monkeypatch.setattr(repair, "_PATIENCE", 1)
    monkeypatch.setattr(repair, "_FIRST_TURN", 0)
    puzzle = grid("..... " * 5)
    for seed in range(4):
        finish(Trials(english_index, seed).fill(puzzle, 300))
    assert fills == []
    for seed in range(4):
        words = entries(puzzle, fill(puzzle, english_index, seed, effort=0).letters)
        assert len(set(words).intersection(english_index.scores)) == 10
    assert any(fills)


def test_a_turn_that_is_dropped_gives_the_garbage_collector_back():
    usual, index = gc.get_threshold(), index_of("AB CD AC BD")
    beliefs = beliefs_about(grid(".. .."), index)
    turn = BestFirstSearch(beliefs, Random(1)).take_turn(Families(index))
    assert any(gc.get_threshold() != usual for _ in turn)
    turn.close()
    assert gc.get_threshold() == usual
