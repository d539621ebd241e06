"""Saved projects with every field, and the lists of release 1's makers. Never edit them."""

import json
from pathlib import Path

from crossword.core.document import from_document
from crossword.web.make import finishing, rules
from crossword.web.make.released import project_from


def frozen(name):
    return json.loads(Path(__file__).with_name(name).read_text(encoding="utf-8"))


def test_every_field_opens():
    save = frozen("project.json")
    project = rules.ProjectRules().start(save["document"], save["progress"])
    assert rules.pairs_of(project) == [("cat", "Our pet"), ("Cow", ""), ("x", "")]
    assert (project.step, project.shared) == (2, "0123456789abcdef")
    assert project.unread["text"] == "hen: It clucks"
    assert save["document"]["options"].items() <= project.options.items()
    assert save["document"]["details"].items() <= project.details.items()
    assert finishing.left_out(project, rules.fitting(project)) == [(2, "No room.")]
    document = finishing.finished(project)
    puzzle = from_document(document)
    assert [clue.text for clue in puzzle.clues] == ["Our pet", "Monday", "It moos", "Foot digit"]
    assert (puzzle.title, puzzle.recipient, puzzle.sender) == ("The farm", "Zoë", "Gran")
    assert (puzzle.greeting, puzzle.explanation) == ("Happy birthday", "With love")
    assert (puzzle.hidden_message, document["design"]) == ("Cot", "garden")


def test_the_words_that_were_swapped_out_are_kept():
    save, project_rules = frozen("project-swapped.json"), rules.ProjectRules()
    project = project_rules.start(save["document"], save["progress"])
    assert project.rejected == ("ULCER", "ERAS")
    assert project_rules.snapshot(project, 0).document["rejected"] == ["ULCER", "ERAS"]


def test_a_released_makers_list_keeps_its_text_and_options():
    stored = {key: json.loads(text) for key, text in frozen("makers-v1.json").items()}
    form = stored["crossword:form:wordsearch"]
    project = rules.ProjectRules().start(project_from("wordsearch", form, {}, False), {})
    assert (project.shape, project.unread["text"]) == ("search", "otter\nred fox\nheron")
    assert (project.options["search_size"], project.options["directions"]) == (10, "across down")
