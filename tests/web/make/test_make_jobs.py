import pytest

from crossword.core.document import from_document
from crossword.core.errors import PuzzleError
from crossword.core.games import line_between, wordsearch_from_document
from crossword.core.letters import cells_of
from crossword.web.make import messages

ROWS = [("Zoë", "The birthday girl"), ("40", ""), ("Xiomara", ""), ("tiger", ""), ("x", "")]


def entries(document):
    puzzle = from_document(document)
    return [puzzle.entry(clue.cells) for clue in puzzle.clues]


def hide(words, size=None):
    return messages.HideWords(words=words, seed=1, size=size, directions=["across"], accents=True)


def test_a_preview_says_what_each_row_becomes(worker):
    zoe, forty, name, tiger, letter = worker.ask(messages.PreviewAnswers(rows=ROWS))
    assert (zoe.entry, zoe.is_spelled_out, zoe.slots) == ("ZOE", False, 1)
    assert (forty.spelling, forty.is_spelled_out) == ("forty", True)
    assert (name.suggestion, bool(tiger.suggestion)) == ("", True)
    assert (letter.slots, letter.problem) == (0, "It has fewer than two letters.")


def test_a_crossword_is_made_and_then_changed(worker):
    made = worker.ask(messages.MakeCrossword(rows=ROWS, style="loose", message="Hi", seed=1))
    assert made.entries == ["ZOE", "FORTY", "XIOMARA", "TIGER", ""]
    assert [bool(clue) for clue in made.remarks[2:4]] == [False, True]
    assert made.remarks[4] == "It has fewer than two letters."
    rows = [*ROWS[:4], ("cake", "")]
    revised = worker.ask(messages.ReviseCrossword(document=made.document, rows=rows, message="Yo"))
    puzzle = from_document(revised.document)
    assert "CAKE" in entries(revised.document)
    assert puzzle.entry(puzzle.message_cells) == "YO"
    number = next(n for n, clue in enumerate(puzzle.clues) if not clue.own)
    swapped = worker.ask(messages.SwapEntry(document=revised.document, clue=number))
    assert entries(revised.document)[number] not in entries(swapped)
    assert from_document(swapped).hidden_message == "Yo"


def test_a_word_search_names_each_word_that_it_leaves_out(worker):
    words = ["red fox", "x", "Otter", "otter", "Otter", "hippopotamus"]
    made = worker.ask(hide(words, size=8))
    assert made.entries == ["red fox", "", "Otter", "", "", ""]
    assert [bool(reason) for reason in made.remarks] == [False, True, False, True, True, True]


def test_every_word_of_a_word_search_lies_on_its_line(worker):
    words = ["ice cream", "crème brûlée", "Straße", "R2-D2", "किताब"]
    made = wordsearch_from_document(worker.ask(hide(words)).document)
    cells, width = [cell for row in made.rows for cell in row], len(made.rows)
    lines = {word: line_between(first, last, width) for word, first, last in made.words}
    found = {word: [cells[at] for at in line] for word, line in lines.items()}
    assert found == {word: cells_of(word) for word in words}
    with pytest.raises(PuzzleError, match="No word can be hidden"):
        worker.ask(hide(["elephant"], size=3))


def test_a_topic_is_found_and_keeps_its_pictures(worker):
    found = worker.ask(messages.FindTopics(query="farm"))[0]
    topic = worker.ask(messages.OpenTopic(name=found.name))
    assert len(found.rows) < len(topic.rows)
    assert dict(topic.rows)["cow"].startswith("🐄 ")
    unclued = [(answer, "") for answer, _ in topic.rows]
    suggested = [one.suggestion for one in worker.ask(messages.PreviewAnswers(rows=unclued))]
    assert all(clue.endswith(one) for (_, clue), one in zip(topic.rows, suggested))
