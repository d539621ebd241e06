"""Make: from a list of words to a puzzle in someone's hands."""

import io
import json
from pathlib import Path

import openpyxl
import pytest
from playwright.sync_api import expect

from crossword.core.document import from_document
from crossword.core.games import wordsearch_from_document
from crossword.core.link import decode_link
from tests.e2e.driver import PHONE, App
from tests.e2e.making import answers, has_rows, make, paste_list, sent_link, settled

UNTIDY = """Margaret - The birthday girl
  david  -  Still can't load the dishwasher
SOPHIE - Your eldest

Tom - Your youngest
Jo - Your sister, and partner in crime
Zoë - Newest of the family
Biscuit - Your four-legged friend
1967 - The year it all began
Whitby - Where we went every August
Leeds - Where you grew up
are we nearly there? - Heard from the back seat
put the kettle on! - Your answer to everything
midwife
dahlias - The pride of your garden
O’Malley’s - Friday’s pub
lemon drizzle - Nobody bakes it like you
Wi-Fi - Never works upstairs
sixty
"""
EIGHTEEN = [
    "MARGARET", "DAVID", "SOPHIE", "TOM", "JO", "ZOE", "BISCUIT", "NINETEENSIXTYSEVEN", "WHITBY",
    "LEEDS", "AREWENEARLYTHERE", "PUTTHEKETTLEON", "MIDWIFE", "DAHLIAS", "OMALLEYS",
    "LEMONDRIZZLE", "WIFI", "SIXTY",
]  # fmt: skip
FIVE = "otter: Swimmer\nstoat: Ermine\nheron: Wader\nbadger: Digger\nhare: Runner"
COUNT_TAPS = """window.taps = 0;
    addEventListener("pointerdown", () => window.taps++, true);"""
WATCH_ORDERS = """const {postMessage: post} = Worker.prototype;
Worker.prototype.postMessage = function (message, ...rest) {
    window.lastOrder = message.json;
    post.call(this, message, ...rest);
}"""
RELEASED = Path(__file__).parents[1] / "promises" / "makers-v1.json"


def puzzle_in(link):
    return from_document(decode_link(link))


def clues_of(puzzle):
    return {puzzle.entry(clue.cells): clue.text for clue in puzzle.clues}


def solve(app, puzzle):
    for index, cell in enumerate(puzzle.cells):
        if cell.answer:
            app.page.mouse.click(*app.centre(*divmod(index, puzzle.width)))
            app.page.keyboard.insert_text(cell.answer)


def home_rows(app):
    return app.go("#/").find(".library li b")


def test_eighteen_untidy_answers_become_a_present_on_a_phone(visit):
    app = visit.profile(PHONE)
    app.page.add_init_script(COUNT_TAPS)
    app.go("#/create")
    app.page.evaluate("(text) => navigator.clipboard.writeText(text)", UNTIDY)
    app.field("Answer 1").tap()
    app.press("Control+v")
    app.sees("In the grid: NINETEEN SIXTY-SEVEN")
    app.button("Make my puzzle").tap()
    app.field("Hide a message").tap()
    app.type("We love you\n")
    settled(app)
    app.sees("All 18 of your words are in")
    app.button("Next: send it").tap()
    app.page.get_by_label("For", exact=True).tap()
    app.type("Mum\nSophie and Tom\nHappy 60th!")
    app.field("Closing message").tap()
    app.type("Pack a bag: we leave on Friday.")
    app.button("Copy link").tap()
    app.sees("Link copied.")
    expect(app.find(".local")).to_be_in_viewport()
    opening_and_pasting = 2
    assert app.page.evaluate("window.taps") + opening_and_pasting < 10

    link = app.page.evaluate("navigator.clipboard.readText()").removeprefix(app.base)
    puzzle = puzzle_in(link)
    own = {puzzle.entry(clue.cells): clue.text for clue in puzzle.clues if clue.own}
    assert sorted(own) == sorted(EIGHTEEN)
    assert own["DAVID"] == "Still can't load the dishwasher"
    assert all(clue.text for clue in puzzle.clues)
    assert puzzle.entry(puzzle.message_cells) == "WELOVEYOU"
    expect(home_rows(app)).to_have_text(["For Mum"])

    mum = visit(link, device=PHONE)
    for words in ("For Mum", "Happy 60th!", "From Sophie and Tom"):
        expect(mum.find("dialog")).to_contain_text(words)
    mum.button("Open your puzzle").tap()
    solve(mum, puzzle)
    expect(mum.find("dialog.ending")).to_contain_text("We love you")
    expect(mum.find("dialog.ending")).to_contain_text("Pack a bag: we leave on Friday.")


def test_clues_and_words_are_changed_in_place_and_earlier_grids_come_back(visit):
    app = visit("#/create")
    make(app, FIVE + "\nXiomara")
    first = app.rows()
    app.sees("Xiomara needs a clue from you.")
    app.click("Send it", "Copy link", "Write clues")
    app.type("Our guide")
    expect(app.find(".clue-cards [data-clue=none]")).to_have_count(0)
    app.click("Your words")
    app.field("Clue 1").fill("It floats on its back")
    make(app.reload())
    assert app.rows() == first

    app.click("Try another")
    settled(app)
    app.click("Grid 1")
    assert app.rows() == first
    added = app.find(".clue-card:not(.mine) textarea").first
    added.fill("A clue of my own")
    clues = clues_of(puzzle_in(sent_link(app)))
    assert (clues["OTTER"], clues["XIOMARA"]) == ("It floats on its back", "Our guide")
    assert "A clue of my own" in clues.values()

    app.page.go_back()
    app.field("Clue for HARE").click()
    app.click("Take it out")
    settled(app)
    app.sees("All 5 of your words are in")
    app.find("#notices .offer").click()
    app.sees("All 6 of your words are in")
    assert app.rows() == first
    app.click("Options", "Open a copy in the editor")
    expect(app.page.get_by_role("tab", name="Clues")).to_be_visible()
    assert app.rows() == first


def test_a_puzzle_that_no_longer_fits_is_neither_shown_nor_sent(visit):
    app = visit("#/create")
    make(app, FIVE, "Only my words")
    app.field("Hide a message").fill("Quiz")
    app.click("Hide it")
    app.sees("too few letters for the message")
    expect(app.find(".crossing [role=grid]")).to_be_hidden()
    app.click("Send it")
    app.sees("too few letters for the message")
    expect(app.button("Copy link")).to_be_hidden()
    app.click("Undo")
    expect(app.find(".crossing [role=grid]")).to_be_visible()
    expect(app.find(".onward .trouble")).to_have_count(0)


def test_options_that_cannot_be_met_leave_the_earlier_grid_to_send(visit):
    app = visit("#/create", device=PHONE)
    make(app, FIVE)
    app.click("Options")
    options = app.find("dialog[open]")  # the grid behind it may have the word SIZE or THEME
    options.get_by_label("Size").select_option("5")
    options.get_by_label("Theme").check()
    app.click("Done")
    expect(app.find(".onward .trouble")).to_be_visible()
    app.click("Grid 1")
    assert "OTTER" in clues_of(puzzle_in(sent_link(app)))


def test_two_tabs_keep_a_list_each_and_make_offers_both_again(visit):
    app = visit("#/create")
    other = App(app.page.context.new_page(), app.base).go("#/create")
    app.field("Answer 1").click()
    app.type("Mars\nThe red planet\nVenus")
    other.field("Answer 1").fill("otter")
    assert (answers(app.reload()), answers(other.reload())) == (["Mars", "Venus"], ["otter"])
    expect(app.go("#/create").find(".unfinished a")).to_have_count(2)
    assert answers(app) == []
    app.page.get_by_role("link", name="Carry on with Mars, Venus").click()
    expect(app.field("Clue 1")).to_have_value("The red planet")


def test_a_doubtful_list_waits_for_its_answer_even_through_a_reload(visit):
    app = visit("#/create")
    paste_list(app, "It orbits a star,planet\nIt has a tail,comet\nA big sun,star")
    expect(app.reload().find(".doubt")).to_be_visible()
    app.click("Make my puzzle")
    app.sees("Your list is not in yet")
    app.page.get_by_role("button", name="The clue comes first").click()
    has_rows(app, 3)
    assert answers(app) == ["planet", "comet", "star"]


def test_a_topic_becomes_a_word_search_and_takes_its_title_with_it(visit):
    app = visit("#/wordsearch")
    app.click("Pick a topic")
    app.field("Search the topics").fill("farm")
    app.page.get_by_role("button", name="Farm animals").click()
    expect(app.field("Answer").first).to_have_value("cow")
    make(app)
    app.click("Options")
    app.field("Size").select_option("20")
    app.click("Done")
    settled(app)
    search = wordsearch_from_document(decode_link(sent_link(app)))
    assert (search.title, len(search.rows)) == ("Farm animals", 20)
    app.click("Your words")
    assert sorted(word for word, _, _ in search.words) == sorted(answers(app))
    app.page.get_by_role("link", name="New").click()
    has_rows(app, 0)
    make(app, "H₂O\nHawaiʻi\nპური\nकिताब", "Word search")
    link = sent_link(app)
    search, pupil = wordsearch_from_document(decode_link(link)), visit(link)
    assert search.title == ""
    for _, first, last in search.words:
        pupil.drag([divmod(cell, len(search.rows)) for cell in (first, last)], "mouse")
    pupil.sees("All found!")


def test_a_dropped_workbook_with_a_word_bank_and_its_accents_dropped(visit):
    book, saved = openpyxl.Workbook(), io.BytesIO()
    rows = [("Español", "Inglés"), ("ñandú", "rhea"), ("limón", "lemon"), ("nube", "cloud")]
    for row in [*rows, ("zzz", "snore")]:
        book.active.append(row)
    book.save(saved)
    app = visit("#/create")
    carried = app.page.evaluate_handle(
        """(bytes) => {
            const carried = new DataTransfer();
            carried.items.add(new File([new Uint8Array(bytes)], "words.xlsx"));
            return carried;
        }""",
        list(saved.getvalue()),
    )
    app.field("Answer 1").dispatch_event("drop", {"dataTransfer": carried})
    has_rows(app, 4)
    make(app, shape="Only my words")
    app.click("Options")
    app.field("Drop accents").check()
    app.field("word bank").check()
    app.click("Done")
    settled(app)
    expect(app.find(".left-out li b")).to_have_text(["zzz"])
    link = sent_link(app)
    assert clues_of(puzzle_in(link)) == {"ÑANDU": "rhea", "LIMON": "lemon", "NUBE": "cloud"}
    expect(visit(link).find(".bank li")).to_have_count(3)


def test_the_lists_that_release_1_stored_are_taken_over(visit):
    app = visit()
    stored = json.loads(RELEASED.read_text(encoding="utf-8"))
    app.page.evaluate("(stored) => Object.assign(localStorage, stored)", stored)
    has_rows(app.go("#/layout"), 2)
    assert answers(app) == ["planet", "comet"]
    make(app)
    puzzle = puzzle_in(sent_link(app))
    assert (puzzle.title, puzzle.word_bank) == ("Space", True)
    assert clues_of(puzzle) == {"PLANET": "It orbits a star", "COMET": "It has a tail"}
    has_rows(app.go("#/wordsearch"), 3)
    make(app)
    assert (len(app.rows()), app.find(".paths g").count()) == (10, 3)
    has_rows(app.go("#/layout"), 0)
    lists_and_their_last_puzzles = 4
    expect(home_rows(app)).to_have_count(lists_and_their_last_puzzles)


def test_a_huge_list_is_refused_and_nothing_is_lost(visit):
    huge = "".join(f"word{number}\n" for number in range(300_000))
    app = visit("#/wordsearch")
    app.field("Answer 1").fill("cat")
    app.upload("Load a file", "huge.txt", huge.encode())
    expect(app.find(".importing .trouble")).to_contain_text("500")
    assert answers(app) == ["cat"]
    remembered = json.dumps({"words": huge})
    app.page.evaluate("(text) => localStorage['crossword:form:wordsearch'] = text", remembered)
    app.go("#/wordsearch").sees("Your last text is too long")
    assert app.download("Download it") == huge.encode()


@pytest.mark.parametrize(("text", "leftward"), [
    ("שלום: peace\nמים: water\nלחם: bread", True),
    ("राजा रानी: royals\nनीला: blue\nकमरा: room", False),
])  # fmt: skip
def test_a_crossword_in_another_script_is_solved_from_its_link(visit, text, leftward):
    app = visit("#/create")
    make(app, text)
    link = sent_link(app)
    pupil = visit(link)
    assert (pupil.centre(0, 1)[0] < pupil.centre(0, 0)[0]) == leftward
    solve(pupil, puzzle_in(link))
    pupil.sees("Solved!")


def test_a_word_that_was_swapped_out_never_comes_back(visit):
    app = visit.profile()
    app.page.add_init_script(WATCH_ORDERS)
    make(app.go("#/create"), "\n".join(UNTIDY.splitlines()[:8]))
    added = app.find(".clue-cards .clue-card:not(.mine)")
    unwanted = added.first.locator("b").inner_text()
    shown = added.locator("b").get_by_text(unwanted, exact=True)
    added.first.locator("textarea").click()
    added.first.get_by_role("button", name="Another word").click()
    expect(shown).to_have_count(0)
    settled(app)
    settled(app.reload())
    app.click("Try another")
    settled(app)
    # A new grid would seldom have the word anyway, so see that it was ruled out.
    assert f'"{unwanted.split()[0]}"' in app.page.evaluate("lastOrder")
    expect(shown).to_have_count(0)
