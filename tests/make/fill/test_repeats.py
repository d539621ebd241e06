import pytest

from crossword.make.fill.repeats import family


@pytest.mark.parametrize("entries", ["EAT EATS EATER EATERS", "STREET STREETCAR", "RUN RUNNER"])
def test_near_repeats_are_one_family(entries):
    assert len({family(entry) for entry in entries.split()}) == 1


def test_entries_that_only_look_alike_are_not():
    assert len({family(entry) for entry in ("RAT", "RATE", "RATION", "OVER", "OVA")}) == 5
