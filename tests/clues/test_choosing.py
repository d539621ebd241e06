import pytest

from crossword.clues import choose_clues, clashes, clue_puzzle, lookup, suggestions
from crossword.core.numbering import from_rows

BANK = {
    "NIL": ["f", "Zero"],
    "NADA": ["f", "Zero", "Nothing"],
    "ZIP": ["f", "Zero"],
    "OWL": ["c", "Night birds' kin", "^Hooter"],
    "FAQ": ["f", "<b> &amp; more"],
    "CONE": ["c", "Ice cream holder", "^Pine product"],
    "EAGLE": ["c", "Big bird", "+Golf score", "$+Seal figure", "!Prey killer"],
    "ROOT": ["c", "Cheer (for)"],
    "TOMB": ["g", "Grave"],
    "PEG": ["c", "Tent holder"],
    "TENT": ["c", "Camp home"],
}


@pytest.fixture(autouse=True)
def bank(monkeypatch):
    class Rows:
        def get(self, entry):
            return BANK.get(entry, [])

    monkeypatch.setattr(lookup, "BANK", Rows())


def stacked(*rows):
    """A puzzle with only these entries, which are all of one length."""
    gap = "■" * len(rows[0])
    return from_rows([list(line) for row in rows for line in (row, gap)])


def test_the_entry_with_no_other_clue_gets_a_shared_one():
    assert choose_clues(["NADA", "NIL"]) == ["Nothing", "Zero"]


@pytest.mark.parametrize("used", ["zero", '"Zero!"'])
def test_a_clue_in_use_is_told_apart(used):
    assert choose_clues(["ZIP"], used=[used]) == ["Zero (starts with Z)"]


@pytest.mark.parametrize(
    ("entry", "answer", "clue"),
    [
        ("OWL", "BIRD", "Hooter"),
        ("OWL", "NIGHTS", "Hooter"),
        ("CONE", "ICECREAM", "Pine product"),
        ("OWL", "NIGHTLY", "Hooter"),
    ],
)
def test_another_answer_is_not_given_away_if_there_is_a_choice(entry, answer, clue):
    assert {choose_clues([entry], [answer], seed=seed)[0] for seed in range(20)} == {clue}


def test_a_harder_puzzle_takes_the_harder_clue_mostly_but_not_always():
    chosen = [choose_clues(["OWL"], harder=True, seed=seed)[0] for seed in range(200)]
    assert 140 < chosen.count("Hooter") < 190


def test_an_entry_outside_the_bank_has_no_clue():
    assert choose_clues(["XYZ"]) == [""]


@pytest.mark.parametrize(
    ("audience", "british", "clues"),
    [
        ("children", False, {"Big bird"}),
        ("family", True, {"Big bird", "Golf score"}),
        ("family", False, {"Big bird", "Golf score", "Seal figure"}),
        ("general", False, {"Big bird", "Golf score", "Seal figure", "Prey killer"}),
    ],
)
def test_the_seed_chooses_among_the_clues_that_suit(audience, british, clues):
    options = {"audience": audience, "british": british}
    assert {choose_clues(["EAGLE"], seed=seed, **options)[0] for seed in range(40)} == clues
    assert set(suggestions("EAGLE", **options)) == clues


def test_an_easy_puzzle_has_a_little_wit_but_not_for_children():
    def witty(audience):
        chosen = [choose_clues(["OWL"], audience=audience, seed=seed)[0] for seed in range(200)]
        return chosen.count("Hooter")

    assert witty("children") == 0 < witty("family") < 85


def test_the_maker_s_words_are_not_screened():
    assert choose_clues(["TOMB"], own=["TOMB"], audience="children") == ["Grave"]


def test_the_maker_s_words_are_clued_in_the_sense_of_their_topic():
    plants = ["ROOT", "STEM", "PETAL", "LEAF"]
    assert choose_clues(plants, own=plants)[0] != "Cheer (for)"
    others = ["ROOT", "GRANDPA", "ZIP", "TOMB"]
    assert choose_clues(others, own=others)[0] == "Cheer (for)"


def test_only_empty_clues_of_whole_entries_are_filled_and_as_text():
    puzzle = stacked("OWL", "FAQ", ["Z", "", "P"])
    first, *others = puzzle.clues
    clued = clue_puzzle(puzzle.replace(clues=(first.replace(text="<i>Zero</i>"), *others)))
    assert [(clue.text, clue.suggested) for clue in clued.clues] == [
        ("<i>Zero</i>", False),
        ("&lt;b> &amp;amp; more", True),
        ("", False),
    ]


@pytest.mark.parametrize(("own", "spoiled"), [(False, ("PEGS", "TENT")), (True, ("TENT",))])
def test_a_giveaway_is_blamed_on_the_entries_that_the_maker_did_not_choose(own, spoiled):
    puzzle = stacked("PEGS", "TENT", "CONE")
    pegs, *others = puzzle.clues
    pegs = pegs.replace(text="They hold tents", own=own, suggested=not own)
    assert clashes(clue_puzzle(puzzle.replace(clues=(pegs, *others)))) == [spoiled]
