from itertools import count, product
from random import Random

import pytest

from benchmarks.grid_checker import entries, faults
from crossword.clues import spoiled_entries
from crossword.clues.audience import (
    entries_for,
    is_abbreviation,
    is_dull,
    is_minor_name,
    is_sidelined,
)
from crossword.composing.shapes import grid_style
from crossword.core.document import from_document, to_document
from crossword.core.errors import PuzzleError
from crossword.core.letters import entry_of
from crossword.core.numbering import from_rows
from crossword.core.steps import Run, finish
from crossword.tasks.composing import ComposeOptions, another_clue, compose, revise, swap_entry
from crossword.tasks.specification import Specification, read_answers

BIRTHDAY = [
    "Rosemary", "Al", "Devon", "allotment", "Zoë", "1958", "fish and chips", "choir", "Mini",
    "Bournemouth", "knitting", "Pepper", "quiz night", "nurse",
]  # fmt: skip
PETS = ["hamster", "Biscuit", "goldfish", "Rex", "tortoise", "parrot", "Smokey", "kennel"]


def rows_of(words):
    return [
        word if isinstance(word, tuple) else (word, f"Clue {n}") for n, word in enumerate(words)
    ]


def options(**changes):
    return ComposeOptions(**{"seed": 1, "timeout": 2, **changes})


def checked(made):
    puzzle = made.puzzle
    if grid_style(puzzle) != "freeform":
        short = [entry for entry in entries(puzzle) if len(entry) == 2]
        assert len(short) <= 2 * sum(len(answer.entry) == 2 for answer in made.answers)
        assert faults(puzzle, grid_style(puzzle), short) == []
    assert all(clue.text for clue in puzzle.clues if not clue.own)
    assert from_document(to_document(puzzle)) == puzzle
    return made


def composed(words, start=None, **changes):
    return checked(finish(compose(rows_of(words), options(**changes), lambda: 0, start)))


def revised(puzzle, words, **changes):
    return checked(finish(revise(puzzle, rows_of(words), options(**changes), lambda: 0)))


def clues_of(puzzle):
    return {puzzle.entry(clue.cells): clue for clue in puzzle.clues}


def own(puzzle):
    return {entry for entry, clue in clues_of(puzzle).items() if clue.own}


def spelled_by_cells(puzzle):
    assert len(set(puzzle.message_cells)) == len(puzzle.message_cells)
    assert {at for at, cell in enumerate(puzzle.cells) if cell.circled} == set(puzzle.message_cells)
    return puzzle.entry(puzzle.message_cells)


@pytest.fixture(scope="module")
def pets():
    return composed(PETS, style="loose").puzzle


@pytest.mark.parametrize(("rows", "fault"), [
    (["CAT■", "AREA", "BEAR", "SALT"], "not symmetric"),
    (["CAT", "A?E", "BED"], "not full"),
    (["BAT", "ARE", "TEA"], "a repeated entry"),
    (["CAT", "O■O", "WIN"], "an unfairly checked entry"),
    (["■AT", "ORE", "NE■"], "an entry under three letters"),
    (["CAT■DOG", "ORE■UFO", "WEN■EFT"], "not connected"),
    (["■■■", "CAT", "■■■"], "under half letters"),
])  # fmt: skip
def test_the_checker_sees_each_fault(rows, fault):
    puzzle = from_rows([[letter.strip("?") for letter in row] for row in rows])
    assert fault in faults(puzzle, "american")


@pytest.mark.slow
def test_every_word_goes_in_as_people_write_it():
    made = composed(BIRTHDAY)
    clues = clues_of(made.puzzle)
    assert made.unplaced == []
    assert len(own(made.puzzle)) == len(BIRTHDAY)
    assert {"AL", "ZOE", "NINETEENFIFTYEIGHT"} <= own(made.puzzle)
    assert clues["NINETEENFIFTYEIGHT"].enumeration == "8,5-5"
    assert all(clue.suggested != clue.own for clue in clues.values())


@pytest.mark.slow
def test_every_partial_result_is_whole_and_the_clock_keeps_the_best():
    ticks = count()
    run = Run(compose(rows_of(BIRTHDAY), options(timeout=20), lambda: next(ticks) / 20))
    shown = [checked(step.partial) for step in run if step.partial]
    assert next(ticks) <= 405
    assert [made.unplaced for made in shown] == [[]] * len(shown)
    assert run.result == shown[-1]


@pytest.mark.slow
def test_a_short_list_is_fully_crossed_and_its_phrases_are_enumerated():
    made = composed([("tea set", "It holds <i>cups"), "comet"], timeout=20)
    clues = clues_of(made.puzzle)
    assert grid_style(made.puzzle) == "american"
    assert (clues["TEASET"].text, clues["TEASET"].enumeration) == ("It holds &lt;i>cups", "3,3")
    assert clues["COMET"].enumeration == ""


@pytest.mark.slow
@pytest.mark.parametrize(
    ("size", "style"), list(product([5, 6, 9], ["american", "british", "barred", "loose"]))
)
def test_a_size_and_a_style_bind(size, style):
    puzzle = composed(["Heart"], size=size, style=style, timeout=20).puzzle
    assert (puzzle.width, puzzle.height, own(puzzle)) == (size, size, {"HEART"})
    assert grid_style(puzzle) in (style, "british" if style == "loose" else style)


@pytest.mark.slow
@pytest.mark.parametrize(
    ("style", "seed"), [(None, 1), ("british", 1), *product(["american"], range(8))]
)
def test_the_first_answers_win_a_small_grid(style, seed):
    words = ["Maria", "tea", *PETS, *BIRTHDAY[2:5], *BIRTHDAY[7:9]]
    made = composed(words, size=7, style=style, timeout=5, seed=seed)
    assert {"MARIA", "TEA"} <= own(made.puzzle)
    assert len(made.unplaced) == len(words) - len(own(made.puzzle)) > 0


def test_an_empty_list_makes_a_fresh_puzzle_for_each_seed():
    grids = [composed([], size=5, seed=seed, timeout=20).puzzle for seed in (1, 2, 1)]
    assert grids[0] == grids[2] != grids[1]


def test_an_empty_list_gets_a_lattice_if_no_crossed_grid_fills_in_time():
    puzzle = composed([], size=11, audience="children", timeout=0.1).puzzle
    assert (puzzle.width, grid_style(puzzle)) == (11, "british")


def test_a_phrase_longer_than_a_row_is_linked():
    puzzle = composed(["here comes the sun"], size=9, style="loose").puzzle
    clue = clues_of(puzzle)["HERECOMESTHESUN"]
    assert {"HERECOMES", "THESUN"} <= set(entries(puzzle))
    assert ("/" in clue.label, clue.enumeration, clue.own) == (True, "4,5,3,3", True)
    assert len(puzzle.clues) == len(entries(puzzle)) - 1


def test_a_list_in_another_alphabet_is_laid_out_free_form():
    made = composed(["молоко", "кошка", "школа"])
    assert (grid_style(made.puzzle), made.unplaced) == ("freeform", [])
    assert own(composed(["νερό", "ώρα", "πατέρας"], accents=False).puzzle) >= {"ΝΕΡΟ", "ΩΡΑ"}


def test_each_word_left_out_is_named_and_so_is_each_without_a_clue():
    made = composed([("Xiomara", ""), ("tiger", ""), "I", "кот", "TIGER"], style="loose")
    reasons = {"I": "fewer than two", "кот": "its letter К", "TIGER": "repeats tiger"}
    assert [word for word, reason in made.unplaced if reasons[word] in reason] == list(reasons)
    assert clues_of(made.puzzle)["XIOMARA"].text == ""
    assert clues_of(made.puzzle)["TIGER"].suggested


def test_words_inside_each_other_all_go_in():
    assert composed(["cat", "cats", "catsup", "at"], style="loose").unplaced == []


@pytest.mark.slow
@pytest.mark.parametrize(("style", "typed", "message"), [
    ("loose", "Jazzy 9th, Zoë!", "Jazzy ninth, Zoe!"),
    ("american", "Happy  birthday", "Happy birthday"),
])  # fmt: skip
def test_a_message_is_spelled_by_cells_of_its_own(style, typed, message):
    puzzle = composed(PETS[:2], message=typed, style=style, timeout=20).puzzle
    assert (puzzle.hidden_message, spelled_by_cells(puzzle)) == (message, entry_of(message))
    marked = [clue for clue in puzzle.clues if set(clue.cells) & set(puzzle.message_cells)]
    assert len(marked) >= 10


def test_a_message_can_be_added_changed_and_removed(pets):
    first = revised(pets, PETS, message="Quick fox").puzzle
    second = revised(first, PETS, message="Hello").puzzle
    assert (spelled_by_cells(first), spelled_by_cells(second)) == ("QUICKFOX", "HELLO")
    assert spelled_by_cells(revised(second, PETS).puzzle) == ""
    assert len(set(entries(first)) & set(entries(pets))) > len(PETS)


def test_correcting_a_clue_never_changes_the_grid(pets):
    fill = next(entry for entry, clue in clues_of(pets).items() if not clue.own)
    after = revised(pets.replace(title="Ours"), [("hamster", f"Not a {fill}"), *PETS[1:]]).puzzle
    assert (after.cells, after.title) == (pets.cells, "Ours")
    assert clues_of(after)["HAMSTER"].text == f"Not a {fill}"


@pytest.mark.parametrize("style", ["loose", "freeform"])
@pytest.mark.parametrize("words", [[*PETS, "Fluffy"], PETS[:-1]])
def test_adding_or_removing_an_answer_keeps_most_entries_and_their_clues(words, style):
    shares = []
    for seed in range(3):  # one grid may be unlucky, and which depends on the word list
        puzzle = composed(PETS, style=style, seed=seed).puzzle
        before = clues_of(puzzle)
        after = clues_of(revised(puzzle, words, style=style, seed=seed).puzzle)
        assert {entry for entry in after if after[entry].own} == set(map(entry_of, words))
        assert ("KENNEL" in after) == ("kennel" in words)
        kept = before.keys() & after.keys()
        assert all(before[entry].text == after[entry].text for entry in kept)
        shares.append(len(kept) / len(before))
    assert sum(shares) / len(shares) > 0.6


def test_a_swap_replaces_one_entry_and_keeps_the_rest(pets):
    number = next(n for n, clue in enumerate(pets.clues) if not clue.own)
    after = checked(finish(swap_entry(pets, number, options()))).puzzle
    assert pets.entry(pets.clues[number].cells) not in entries(after)
    assert own(after) == own(pets)
    assert len(set(entries(after)) & set(entries(pets))) > 0.7 * len(entries(pets))
    with pytest.raises(PuzzleError, match="your own words"):
        finish(swap_entry(pets, next(n for n, c in enumerate(pets.clues) if c.own), options()))


def test_a_word_that_was_swapped_out_stays_out_of_a_new_grid(pets):
    fill = set(entries(pets)) - own(pets)
    assert fill.isdisjoint(entries(composed(PETS, rejected=fill).puzzle))


@pytest.mark.parametrize(("changes", "is_used"), [
    ({}, False), ({"size": 15}, False), ({"style": "british", "theme": True}, False),
    ({"style": "american"}, True), ({"theme": True}, True), ({"audience": "general"}, True),
])  # fmt: skip
def test_a_family_meets_a_sidelined_word_only_in_a_tight_grid_that_was_demanded(changes, is_used):
    wanted = options(**changes)
    index = Specification(*read_answers(rows_of(["cat"]), wanted), wanted).fill_index()
    assert ("BLAME" in index.scores) == is_used


def test_another_clue_differs_or_says_that_there_is_none():
    puzzle = composed([("area", ""), "Xiomara"], style="freeform").puzzle
    area, name = sorted(range(2), key=lambda number: len(puzzle.clues[number].cells))
    assert another_clue(puzzle, area, options()).clues[area].text != puzzle.clues[area].text
    with pytest.raises(PuzzleError, match="no other clue for XIOMARA"):
        another_clue(puzzle, name, options())


@pytest.mark.slow
def test_more_time_goes_on_from_a_puzzle_and_keeps_its_words(pets):
    after = composed(
        PETS, start=pets.replace(title="Ours"), seed=2, style="british", timeout=20
    ).puzzle
    assert (after.title, own(after)) == ("Ours", own(pets))
    assert grid_style(after) == "british"


@pytest.mark.parametrize(("words", "changes", "message"), [
    (["cat"], {"size": 4}, "from 5 to 21"),
    (["cat"], {"size": 22}, "from 5 to 21"),
    (["cat"], {"audience": "cats"}, "family, children or general"),
    (["cat"], {"style": "swedish"}, "swedish"),
    (["cat"], {"message": "кот"}, "the letter К"),
    (["cat"], {"message": "a" * 81}, "81 letters"),
    (["cat", "toe"], {"message": "cool", "style": "freeform"}, "needs L, O too"),
    (["cat"] * 501, {}, "501 words"),
    (["?", "I"], {}, 'No answer can be used. "."'),
    (["apple", "ox"], {"theme": True}, 'needs all its entries. "ox"'),
    (["apple", "melon", "fig"], {"theme": True}, "This order pairs them: APPLE, FIG, MELON"),
    (["apple", "cherry"], {"theme": True}, r"lacks a partner: APPLE \(5\), CHERRY \(6\)"),
    (["apple", "pear", "melon"], {"theme": True}, "PEAR goes in the centre"),
    (["apple"], {"theme": True, "size": 8}, "Use an odd size"),
])  # fmt: skip
def test_a_request_that_cannot_be_met_says_what_to_change(words, changes, message):
    with pytest.raises(PuzzleError, match=message):
        composed(words, **changes)


@pytest.mark.slow
def test_a_theme_goes_across_in_order_and_symmetrically():
    theme = ["SPIRITLEVEL", "FOLLOWTHELEADER", "VOLTAGEDROP"]
    puzzle = composed(theme, theme=True, timeout=20).puzzle
    first, middle, last = (clues_of(puzzle)[entry] for entry in theme)
    assert {first.direction, middle.direction, last.direction} == {"across"}
    assert first.cells[0] < middle.cells[0] < last.cells[0]
    assert {224 - cell for cell in first.cells} == set(last.cells)
    assert len(puzzle.clues) <= 78


@pytest.mark.slow
@pytest.mark.parametrize(("audience", "british"), [("children", True), ("family", False)])
def test_the_fill_suits_its_audience_and_gives_nothing_away(audience, british):
    rows = [("camping", "We all slept in a tent by the sea"), *PETS]
    puzzle = composed(rows, style="loose", audience=audience, british=british).puzzle
    fill = set(entries(puzzle)) - own(puzzle)
    assert fill <= entries_for(audience, british)
    for is_unfit in (is_minor_name, is_abbreviation, is_dull, is_sidelined):
        assert list(filter(is_unfit, fill)) == []
    assert spoiled_entries(puzzle) == set()


def test_a_near_repeat_is_filled_away_unless_the_maker_has_seen_it():
    rows = ["MILEAGE", "I■■A■■■", "L■■G■■■", "E■■L■■■", "S■■E■■■"]
    grid = from_rows([list(row) for row in rows])
    wanted = Specification(*read_answers(rows_of(["eagle"]), options()), options())

    def kept(earlier):
        vetted = finish(wanted.vetted(grid, True, earlier, Random(1)))
        return {"EAGLE", "MILEAGE", "MILES"}.intersection(entries(vetted))

    assert kept(None) in ({"EAGLE", "MILEAGE"}, {"EAGLE", "MILES"}, {"EAGLE"})
    assert kept(grid) == {"EAGLE", "MILEAGE", "MILES"}
