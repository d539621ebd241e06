import pytest

from crossword.state import draft as drafts
from crossword.state import editing
from crossword.state.review import counts, review
from tests.builders import puzzle_of

pytestmark = pytest.mark.micropython


def findings(draft, kind):
    return [(finding.text, finding.cells) for finding in dict(review(draft)).get(kind, [])]


@pytest.mark.parametrize(
    ("picture", "kind", "expected"),
    [
        ("AT#CAT", "Short words", [("1 Across AT", (0, 1))]),
        ("... ..#", "Uncrossed cells", [("Row 1, column 3", (2,))]),
        ("..#...", "Cut-off regions", [("2 cells from row 1, column 1", (0, 1))]),
        (".#...", "Cut-off regions", [("1 cell from row 1, column 1", (0,))]),
        ("#.. ...", "Broken symmetry", [("Row 1, column 1", (0,))]),
        ("AT#AT", "Repeated entries or stems", [("AT (1 Across) and AT (2 Across)", (0, 1, 3, 4))]),
        (
            "EAT#EATS",
            "Repeated entries or stems",
            [("EAT (1 Across) and EATS (2 Across)", (0, 1, 2, 4, 5, 6, 7))],
        ),
        ("...#...", "Repeated entries or stems", []),
        ("CA.", "Missing clues", [("1 Across CA?", (0, 1, 2))]),
    ],
)
def test_findings(picture, kind, expected):
    assert findings(drafts.start(puzzle_of(picture), {"symmetry": "rotational"}), kind) == expected


@pytest.mark.parametrize(
    ("entry", "text", "gives_away"),
    [
        ("EAT", "Start <i>eating</i>!", True),
        ("CAT", "A cat’s kin", True),
        ("CAT", "Dog/cat", True),
        ("ICECREAM", "Ice-cream, say", True),
        ("DONT", "Don't!", True),
        ("CAT", "Catalogue item", False),
        ("EAT", "Great feat", False),
    ],
)
def test_answers_in_their_clues(entry, text, gives_away):
    draft = drafts.start(puzzle_of(entry, a1=text))
    assert bool(findings(draft, "Answers in their clues")) is gives_away


def test_a_sound_puzzle_has_no_findings_until_an_answer_changes():
    texts = dict.fromkeys(("a1", "a4", "a5", "d1", "d2", "d3"), "Clue")
    draft = drafts.start(puzzle_of("COW ARE BET", **texts))
    assert review(draft) == []
    assert [kind for kind, _ in review(editing.write(draft, {8: "D"}))] == [
        "Answers changed since clued"
    ]


def test_counts():
    assert counts(puzzle_of("#.. ... ...")) == "3 × 3 · 6 words · 1 block · average length 2.7"
