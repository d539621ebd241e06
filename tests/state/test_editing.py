import pytest

from crossword.core.errors import PuzzleError
from crossword.state import draft as drafts
from crossword.state import editing
from tests.builders import changed, cursor_at, picture_of, place_of, puzzle_of, short_name
from tests.documents import EVERYTHING

pytestmark = pytest.mark.micropython


def edit(picture, place="a0", symmetry="none", **texts):
    draft = drafts.start(puzzle_of(picture, **texts), {"symmetry": symmetry})
    return draft.replace(cursor=cursor_at(draft.slot_map, place))


def picture(draft):
    return picture_of(draft.puzzle, draft.letters)


def clues(draft):
    """Each written clue, with a star where it is stale."""
    return " ".join(
        f"{short_name(clue)}={clue.text}{'*' if drafts.is_stale(draft, number) else ''}"
        for number, clue in enumerate(draft.puzzle.clues)
        if clue.text
    )


@pytest.mark.parametrize(
    ("before", "key", "after"),
    [
        pytest.param(".A.. a0", "é", "ÉA.. a1", id="types without skipping"),
        pytest.param(".#.. a1", "x", ".X.. a2", id="a letter opens a block"),
        pytest.param(".A.. a1", ".", ".#.. a2", id="blocks"),
        pytest.param(".#.. a1", "#", ".... a2", id="unblocks"),
        pytest.param("AB.. a1", "Backspace", "A... a1", id="clears"),
        pytest.param("AB.. a2", "Backspace", "A... a1", id="steps back and clears"),
        pytest.param("A#.. a2", "Backspace", "A#.. a1", id="steps onto a block first"),
        pytest.param("A#.. a1", "Delete", "A... a1", id="deletes a block"),
        pytest.param("..#. a1", "ArrowRight", "..#. a2", id="arrows stop on blocks"),
        pytest.param(".... a1", "!", ".... a1", id="other keys"),
    ],
)
def test_keys(before, key, after):
    draft = editing.press(edit(*before.split()), key)
    assert f"{picture(draft)} {place_of(draft.cursor)}" == after


def test_a_row_of_blocks_can_be_typed_without_turning():
    draft = edit("... ... ...", "a3")
    for key in ".#":
        draft = editing.press(draft, key)
    assert picture(editing.press(draft, ".")) == "... ### ..."


def test_typing_over_a_block_goes_on_along_the_row():
    draft = edit(".#.# ....")
    for key in ["ArrowRight", "a", "b"]:
        draft = editing.press(draft, key)
    assert picture(draft) == ".AB# ...."


@pytest.mark.parametrize(
    ("symmetry", "after"),
    [
        ("rotational", "... #.# ..."),
        ("mirror", "... #.# ..."),
        ("diagonal", ".#. #.. ..."),
        ("none", "... #.. ..."),
    ],
)
def test_blocks_keep_the_symmetry(symmetry, after):
    assert picture(editing.toggle_block(edit("... ... ...", symmetry=symmetry), 3)) == after


@pytest.mark.parametrize(
    ("rows", "symmetry"),
    [
        ("#.. ... ..#", "rotational"),
        ("#.# ... ...", "mirror"),
        ("#.. ... ...", "diagonal"),
        ("#.. ...", "none"),
    ],
)
def test_an_imported_grid_shows_its_symmetry(rows, symmetry):
    assert drafts.start(puzzle_of(rows)).symmetry == symmetry


def test_clues_survive_renumbering():
    draft = edit("CAT ARE BEE", a1="Pet", a5="Buzzer", d2="Exist", d3="Peg")
    blocked = editing.toggle_block(draft, 0)
    assert clues(blocked) == "a1=Pet* a4=Buzzer d1=Exist d2=Peg"
    restored = editing.write(editing.toggle_block(blocked, 0), {0: "C"})
    assert clues(restored) == clues(draft)


def test_merged_slots_keep_both_clues_until_they_part():
    merged = editing.toggle_block(edit("CAT#DOG", a1="Purrer", a2="Barker"), 3)
    assert (clues(merged), [clue.text for clue, _ in merged.spare]) == ("a1=Purrer*", ["Barker"])
    reloaded = drafts.start(merged.puzzle, drafts.progress_of(merged))
    assert clues(editing.toggle_block(reloaded, 3)) == "a1=Purrer a2=Barker"
    assert clues(editing.use_spare(merged, 0)) == "a1=Barker"


def test_a_spare_clue_needs_a_slot():
    draft = editing.toggle_block(edit("AT", a1="Near"), 0)
    with pytest.raises(PuzzleError, match="Put the cursor"):
        editing.use_spare(draft, 0)


@pytest.mark.parametrize(
    ("width", "height", "rows", "kept"),
    [
        (3, 3, "AT. NO. ...", "a1=Near* a4=Nay* d2=Toward*"),
        (2, 3, "AT NO ..", "a1=Near a3=Nay d2=Toward*"),
        (2, 1, "AT", "a1=Near"),
    ],
)
def test_resize(width, height, rows, kept):
    draft = editing.resize(edit("AT NO", "d3", a1="Near", a3="Nay", d2="Toward"), width, height)
    assert (picture(draft), clues(draft)) == (rows, kept)


def test_a_clue_follows_its_answer_into_a_pasted_grid():
    draft = editing.replace_grid(edit("CAT#", a1="Pet"), puzzle_of("DOGS #### #CAT"))
    assert clues(draft) == "a2=Pet"


def test_a_clue_stays_with_its_answer_though_its_old_slot_remains():
    draft = editing.replace_grid(edit("CAT", a1="Pet"), puzzle_of("DOG ### CAT"))
    assert clues(draft) == "a2=Pet"


def test_a_clue_is_stale_from_a_change_until_it_is_rewritten():
    draft = editing.write(editing.write_clue(edit("C.."), 0, "Pet"), {1: "A", 2: "T"})
    assert clues(draft) == "a1=Pet"
    draft = editing.write(draft, {2: "B"})
    assert clues(drafts.start(draft.puzzle, drafts.progress_of(draft))) == "a1=Pet*"
    assert clues(editing.write(draft, {2: "T"})) == "a1=Pet"
    assert clues(editing.write_clue(draft, 0, "Taxi")) == "a1=Taxi"


def test_a_clue_written_ahead_of_a_rebus_is_not_stale():
    assert clues(editing.write(edit("C.T", a1="Diagram"), {1: "HAR"})) == "a1=Diagram"


def test_linked_and_unusual_clues_survive_a_change_elsewhere():
    draft = drafts.start(EVERYTHING, {"symmetry": "none"})
    after = editing.toggle_block(draft, 7)
    texts = {clue.text: clue.cells for clue in after.puzzle.clues}
    assert [texts.get(clue.text) for clue in EVERYTHING.clues[2:]] == [
        clue.cells for clue in EVERYTHING.clues[2:]
    ]


@pytest.mark.parametrize(
    ("feature", "on", "off"),
    [
        ("circled", True, False),
        ("shade", editing.SHADE, ""),
        ("bar_right", True, False),
    ],
)
def test_decorations_switch_together(feature, on, off):
    draft = editing.decorate(editing.decorate(edit("...#"), [0], feature), [0, 1, 3], feature)
    assert [getattr(cell, feature) for cell in draft.puzzle.cells] == [on, on, off, off]
    assert editing.decorate(draft, [0, 1], feature).puzzle == puzzle_of("...#")


def test_a_pattern_keeps_letters_and_voids():
    draft = drafts.start(changed(puzzle_of("A#.#"), 3, kind="void"))
    assert picture(editing.set_pattern(draft, [2])) == "A.##"


def test_a_pattern_moves_the_cursor_off_a_new_block():
    assert editing.set_pattern(edit(".AB ..."), [0]).cursor.cell == 3


def test_trying_a_word():
    found = editing.try_at(edit("... .X."), "cat", 3, whole_slot=True)
    assert found == (
        {3: "C", 4: "A", 5: "T"},
        [4],
        "CAT needs A at row 2, column 2, which holds X.",
    )


def test_rectangle():
    assert editing.rectangle(9, 6, 4) == [5, 6, 9, 10]
