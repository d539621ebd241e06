"""The rules of the word list's generator that need none of its sources."""

import codecs

import pytest

from crossword.clues.audience import labels
from crossword.core.data import read_data
from crossword.words.builtin import BuiltinList, builtin_list
from scripts.wordlist.entries import Proposal, choose, entry_of, write_list
from scripts.wordlist.grades import graded
from scripts.wordlist.notes import read_notes, read_scores, read_sections
from scripts.wordlist.screen import load_screen, write_rude

SCREEN = load_screen()


def test_an_entry_drops_accents_and_punctuation():
    assert entry_of("Chef's café-bar") == "CHEFSCAFEBAR"


def test_sections_hold_items_but_not_comments():
    text = "# why\n[50]\nate_up oreo\n# more\nerie\n\n[30]\nsse\n"
    assert read_sections(text) == {"50": ["ate up", "oreo", "erie"], "30": ["sse"]}


def test_the_best_score_wins_and_a_plain_word_keeps_its_kind():
    proposals = [Proposal("Oslo", 50, "n"), Proposal("do it", 40, "p"), Proposal("doit", 10, "w")]
    assert choose(proposals, {}) == {
        "OSLO": Proposal("OSLO", 50, "n"),
        "DOIT": Proposal("DO IT", 40, "w"),
    }


def test_the_reserve_may_raise_a_score_but_changes_no_kind():
    proposals = [Proposal("Ito", 20, "n"), Proposal("ITO", 35, "r")]
    assert choose(proposals, {}) == {"ITO": Proposal("ITO", 35, "n")}


def test_the_product_reads_what_is_written():
    files = write_list(
        {
            "ODOUR": Proposal("ODOUR", 20, "w", british=50),
            "ATEUP": Proposal("ATE UP", 45, "p", british=45),
            "BOOZE": Proposal("BOOZE", 40, "w", british=40, is_mature=True),
        }
    )
    builtin = BuiltinList(files.__getitem__)
    assert dict(builtin.scores()) == {"ATEUP": 45, "BOOZE": 40, "ODOUR": 20}
    assert dict(builtin.scores(british=True, classroom=True)) == {"ODOUR": 50, "ATEUP": 45}
    assert builtin.spelling("ATEUP") == "ATE UP"


def test_a_demoted_word_is_no_longer_common():
    assert choose([Proposal("hims", 50, "c")], {"HIMS": 20}) == {"HIMS": Proposal("HIMS", 20, "w")}


def test_what_no_grid_can_hold_is_dropped():
    assert choose([Proposal("a", 50, "c"), Proposal("R2D2", 50, "n")], {}) == {}


@pytest.mark.parametrize("spelling", ["hashpxnoyr", "cvff bss", "Wrex-bssf", "qnexvrf"])
def test_the_screen_bans_roots_words_of_phrases_and_plurals(spelling):
    assert SCREEN.is_banned(codecs.decode(spelling, "rot13"))


@pytest.mark.parametrize("spelling", ["Scunthorpe", "this hit", "mishit", "Moby Dick", "spice"])
def test_the_screen_passes_innocent_spellings(spelling):
    assert not SCREEN.is_banned(spelling)


@pytest.mark.parametrize("spelling", ["ohyyf uvg", "juber znfgre", "unhy nff", "byq wrex bss wbxr"])
def test_the_reserve_may_not_hide_a_root_across_a_break_or_a_phrase_in_a_longer_one(spelling):
    assert not SCREEN.passes(Proposal(codecs.decode(spelling, "rot13"), 40, "r"))


@pytest.mark.parametrize("spelling", ["the Moby Dick cast", "pass the salt", "grape soda"])
def test_the_reserve_may_hold_innocent_phrases(spelling):
    assert SCREEN.passes(Proposal(spelling, 40, "r"))


@pytest.mark.parametrize(
    ("proposal", "label", "scores"),
    [
        (Proposal("TABLE", 50, "c", 50), "c", (53, 53)),
        (Proposal("OKAPI", 30, "w", 30), "f", (45, 45)),
        (Proposal("ODOUR", 20, "w", 50), "fk", (20, 53)),
        (Proposal("EPEE", 50, "w", 50), "g", (53, 53)),
        (Proposal("EPEE", 50, "w", 50), "", (43, 43)),
        (Proposal("LESS SO", 38, "p", 38), "fs", (38, 38)),
        (Proposal("BOOZE", 50, "w", 50, is_mature=True), "g", (40, 40)),
        (Proposal("ESNE", 29, "w", 29), "", (30, 30)),
    ],
)
def test_a_label_moves_a_score(proposal, label, scores):
    (final,) = graded({proposal.spelling: proposal}, {}, {proposal.spelling: label}).values()
    assert (final.score, final.british) == scores


@pytest.mark.parametrize(
    ("proposal", "grade", "scores"),
    [
        (Proposal("ACRID", 38, "w", 38), 50, (50, 50)),
        (Proposal("BLUER", 50, "w", 50), 38, (38, 38)),
        (Proposal("OCHER", 45, "w", 20), 50, (50, 20)),
    ],
)
def test_a_grade_replaces_a_score_but_not_that_of_a_foreign_spelling(proposal, grade, scores):
    (final,) = graded({proposal.spelling: proposal}, {proposal.spelling: grade}, {}).values()
    assert (final.score, final.british) == scores


def test_the_shipped_files_follow_the_notes():
    assert read_data("words/rude.txt").decode() == write_rude(SCREEN)
    scores = builtin_list().scores()
    assert [junk for junk in read_notes("rejected")["junk"] if entry_of(junk) in scores] == []
    struck = [
        entry_of(spelling) for spelling, score in read_scores("rescored").items() if score < 30
    ]
    assert [entry for entry in struck if scores.get(entry, 0) >= 30 and entry not in labels()] == []
