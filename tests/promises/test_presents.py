"""Links to presents, and versions as they were printed. Never edit presents.json."""

import json
from pathlib import Path

import pytest

from crossword.core.document import is_present, to_document
from crossword.core.games import wordsearch_from_document
from crossword.core.link import decode_link
from crossword.core.steps import finish
from crossword.tasks.versions import next_version
from crossword.web.editor.rules import DraftRules
from crossword.web.paper.options import Options
from crossword.web.solver import solving
from crossword.web.solver.rules import SolvingRules

FROZEN = json.loads(Path(__file__).with_name("presents.json").read_text(encoding="utf-8"))


def test_a_crossword_keeps_its_design_and_its_revealed_letters():
    state = SolvingRules().start(decode_link(FROZEN["crossword"]), {})
    assert (is_present(state.document), state.document["design"]) == (True, "night")
    assert (state.letters[:3], solving.revealed_cells(state)) == (("C", "A", ""), [1])
    assert SolvingRules().start(state.document, {"cleared": True}).was_cleared


def test_its_design_survives_the_editor():
    draft = DraftRules().start(dict(decode_link(FROZEN["crossword"]), kind="draft"), {})
    assert to_document(draft.puzzle)["design"] == "night"


def test_a_word_search_keeps_its_dedication():
    search = wordsearch_from_document(decode_link(FROZEN["wordsearch"]))
    assert (search.recipient, search.sender) == ("Gran", "Us")
    assert (search.greeting, search.explanation) == ("Happy birthday", "With love")


def test_a_worksheet_keeps_its_settings_for_young_children():
    stored = '{"preset":"worksheet","pictures":"only","starters":true,"lower_case":true}'
    options = Options(json.loads(stored))
    assert (options.pictures, options.has_starters, options.is_lower_case) == ("only", True, True)


@pytest.mark.parametrize("versions", FROZEN["versions"], ids=["crossword", "wordsearch"])
def test_a_key_printed_today_suits_the_sheets_printed_before(versions):
    """A change to the layout or the word search maker must leave these seeds as they were."""
    for count in range(1, len(versions)):
        assert finish(next_version(versions[:count])) == versions[count]
