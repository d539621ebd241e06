import pytest

from crossword.composing.answers import for_filled_grid, for_free_form, in_english
from crossword.composing.kinship import giveaways
from crossword.words.builtin import builtin_list


@pytest.mark.parametrize(("typed", "spelling"), [
    ("1967", "nineteen sixty-seven"), ("1905", "nineteen oh five"), ("1900", "nineteen hundred"),
    ("2009", "two thousand nine"), ("2015", "twenty fifteen"), ("40", "forty"),
    ("1,500", "one thousand five hundred"), ("21st", "twenty-first"), ("12th man", "twelfth man"),
    ("1980s", "nineteen eighties"), ("007", "zero zero seven"), ("3.14", "three point one four"),
    ("Catch-22", "Catch-twenty-two"), ("5 stars", "five stars"), ("7Up", "seven Up"),
    ("M&S", "M and S"), ("100%", "one hundred percent"), ("Ærø", "Aero"), ("H₂O", "H two O"),
    ("Wi-Fi", "Wi-Fi"), ("Nan’s  café", "Nan’s  cafe"),
])  # fmt: skip
def test_an_answer_is_spelled_as_it_is_said(typed, spelling):
    assert in_english(typed) == spelling


def test_british_numbers_have_their_and():
    assert in_english("2009", british=True) == "two thousand and nine"


@pytest.mark.parametrize(("phrase", "side", "parts"), [
    ("put the kettle on", 15, ("PUTTHEKETTLEON",)),
    ("put the kettle on", 9, ("PUTTHE", "KETTLEON")),
    ("supercalifragilistic", 11, ("SUPERCALIF", "RAGILISTIC")),
])  # fmt: skip
def test_a_long_answer_is_cut_evenly_and_between_words(phrase, side, parts):
    assert for_filled_grid([(phrase, "")], side)[0].parts == parts


def test_free_form_spells_a_number_only_among_words():
    among_words = for_free_form([("1967", ""), ("Leeds", ""), ("H2O", "")])
    assert [answer.entry for answer in among_words] == ["NINETEENSIXTYSEVEN", "LEEDS", "H2O"]
    assert [answer.entry for answer in for_free_form([("144", ""), ("49", "")])] == ["144", "49"]


def test_no_fill_repeats_an_answer_or_a_word_of_a_clue():
    answers = for_filled_grid([("lemon drizzle", "We baked it in a tent"), ("Grandma", "")], 21)
    out = {"TENT", "TENTS", "PUPTENT", "BAKING", "LEMONS", "LEMONADE", "DRIZZLED", "GRAND"}
    fine = {"TENTH", "CONTENT", "MELON", "RAN"}
    assert giveaways(answers, out | fine, builtin_list().index()) & (out | fine) == out


@pytest.mark.parametrize(
    ("answer", "entry"),
    [
        ("sixty", "SIX"),
        ("sun", "SUNNY"),
        ("recycle", "CYCLES"),
        ("actor", "ACTRESS"),
        ("owl", "OWLET"),
        ("duckling", "DUCKS"),
        ("Mom", "MUM"),
    ],
)
def test_no_fill_is_made_from_the_same_word_as_an_answer(answer, entry):
    answers = for_filled_grid([(answer, "")], 15, shortest=3)
    assert entry in giveaways(answers, {entry}, builtin_list().index())
