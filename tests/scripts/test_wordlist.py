"""The rules of the word list's generator that need none of its sources."""

import codecs

import pytest

from scripts.wordlist.entries import Proposal, choose, entry_of, write_list
from scripts.wordlist.notes import read_scores, read_sections
from scripts.wordlist.screen import load_screen, write_rude

SCREEN = load_screen()


def test_an_entry_drops_accents_and_punctuation():
    assert entry_of("Chef's café-bar") == "CHEFSCAFEBAR"


def test_sections_hold_items_but_not_comments():
    text = "# why\n[50]\nate_up oreo\n# more\nerie\n\n[30]\nsse\n"
    assert read_sections(text) == {"50": ["ate up", "oreo", "erie"], "30": ["sse"]}


def test_the_best_score_wins_and_a_plain_word_keeps_its_kind():
    proposals = [Proposal("Oslo", 50, "n"), Proposal("do it", 40, "p"), Proposal("doit", 10, "w")]
    assert write_list(choose(proposals, {})) == "DOIT;40;w\nOSLO;50;n\n"


def test_a_demoted_word_is_no_longer_common():
    assert write_list(choose([Proposal("hims", 50, "c")], {"HIMS": 20})) == "HIMS;20;w\n"


def test_what_no_grid_can_hold_is_dropped():
    assert choose([Proposal("a", 50, "c"), Proposal("R2D2", 50, "n")], {}) == {}


@pytest.mark.parametrize("spelling", ["hashpxnoyr", "cvff bss", "Wrex-bssf", "qnexvrf"])
def test_the_screen_bans_roots_words_of_phrases_and_plurals(spelling):
    assert SCREEN.is_banned(codecs.decode(spelling, "rot13"))


@pytest.mark.parametrize("spelling", ["Scunthorpe", "this hit", "mishit", "Moby Dick", "spice"])
def test_the_screen_passes_innocent_spellings(spelling):
    assert not SCREEN.is_banned(spelling)


def test_the_shipped_files_follow_the_notes(pytestconfig):
    folder = pytestconfig.rootpath / "static" / "words"
    assert (folder / "rude.txt").read_text(encoding="ascii") == write_rude(SCREEN)
    lines = (folder / "english.txt").read_text(encoding="ascii").splitlines()
    shipped = {entry: int(score) for entry, score, _ in (line.split(";") for line in lines)}
    rescored = {entry_of(spelling): score for spelling, score in read_scores("rescored").items()}
    assert {entry: shipped.get(entry) for entry in rescored} == rescored
