import pytest

from crossword.composing.answers import for_filled_grid
from crossword.composing.entries import index_for
from crossword.composing.ladder import Demands, Ladder
from crossword.composing.shapes import grid_style


def styles_found(has_clash):
    def vet(grid, _is_thorough):
        yield
        return grid

    answers = for_filled_grid([(word, "") for word in ("otter", "heron", "reed")], 21)
    index = index_for("family", False, {answer.entry for answer in answers})
    ladder = Ladder(answers, index, Demands(), vet, has_clash, seed=1)
    return [grid_style(grid) for grid in ladder.climb() if grid]


@pytest.mark.slow
def test_a_short_list_climbs_through_a_lattice_to_an_american_grid():
    assert styles_found(lambda _: False)[-2:] == ["british", "american"]


@pytest.mark.slow
def test_better_looks_are_not_worth_a_clue_that_gives_an_answer_away():
    assert styles_found(lambda grid: grid_style(grid) == "american")[-1] == "british"
