import re

import pytest
from playwright.sync_api import expect

from crossword.core.puzzle import VOID, Cell
from tests.builders import changed
from tests.e2e.driver import PHONE
from tests.e2e.puzzles import MINI, MINI_LINK, clued, daily, link_to, rows_of

EMPTY = ["...#", "....", "....", "#..."]


def test_a_bundled_puzzle_is_solved_and_listed(visit):
    app = visit()
    app.page.get_by_role("button", name="Sample puzzles").click()
    app.page.get_by_role("button", name=daily().title).click()
    app.solve(rows_of(daily()))
    app.sees("Solved!")
    app.click("Admire the grid")
    app.page.get_by_role("link", name="Home").click()
    expect(app.find(".library li")).to_contain_text([f"{daily().title}Crossword · Solved in"])
    assert not [url for url in visit.requests if "pyodide" in url]


@pytest.mark.parametrize(
    ("keys", "first_row", "cursor"),
    [
        pytest.param(["c", "a"], "CA.#", (0, 2), id="typing advances"),
        pytest.param(["ArrowDown"], "...#", (0, 0), id="an arrow across the word only turns"),
        pytest.param(["Space", "c"], "C..#", (1, 0), id="space turns"),
        pytest.param(["c", "Backspace"], "...#", (0, 0), id="backspace steps back"),
        pytest.param(["c", "Home", "Delete", "End"], "...#", (0, 2), id="home, delete, end"),
        pytest.param(["Tab", "Enter", "Shift+Tab"], "...#", (1, 0), id="between clues"),
        pytest.param(["c", "a", "Control+z"], "C..#", (0, 1), id="undo"),
        pytest.param(["c", "Control+z", "Control+Shift+Z"], "C..#", (0, 1), id="redo"),
    ],
)
def test_keys(visit, keys, first_row, cursor):
    app = visit(MINI_LINK)
    app.press(*keys)
    assert (app.rows()[0], app.cursor()) == (first_row, cursor)


def test_clues_follow_the_cursor(visit):
    app = visit(link_to(clued(MINI, {("4", "across"): "See <i>2-Down</i>"})))
    app.cell(1, 0).click()
    expect(app.find(".current-clue")).to_have_text("4 Across See 2-Down")
    expect(app.find("li[aria-current=true] i")).to_have_text("2-Down")
    assert app.marked('data-light="referenced"') == {(0, 1), (2, 1), (3, 1)}
    expect(app.cell(2, 0)).to_have_attribute("data-crossing", "1")
    assert app.marked("data-crossing") == {(0, 0), (1, 0), (2, 0)}
    assert (
        app.find("#announcer").text_content() == "4 Across: See 2-Down. 4 letters. Letter 1 of 4."
    )
    app.cell(1, 0).click()
    expect(app.find(".current-clue b")).to_have_text("1 Down")
    app.find("li[data-clue='3']").click()
    assert app.cursor() == (3, 1)


def test_a_full_but_wrong_grid_gets_a_nudge_and_a_check(visit):
    app = visit(MINI_LINK)
    app.solve(["COT#", *MINI[1:]])
    app.sees("something isn’t right")
    app.click("Check", "Check puzzle")
    assert app.marked('data-status="wrong"') == {(0, 1)}
    expect(app.cell(0, 1)).to_have_attribute("aria-label", "2, O, wrong")
    app.cell(0, 1).click()
    app.click("Check", "Reveal letter")
    app.sees("With 1 letter revealed.")


def test_revealing_the_puzzle_asks_first(visit):
    app = visit(MINI_LINK)
    app.click("Check", "Reveal puzzle", "Cancel")
    assert app.rows() == EMPTY
    app.click("Check", "Reveal puzzle", "Reveal")
    assert app.rows() == MINI


def test_pencil_rebus_settings_and_the_list_of_keys(visit):
    app = visit(MINI_LINK)
    app.click("Pencil")
    app.type("c.+heart")
    app.press("Enter")
    assert app.letters()[0] == ["C", "HEART", ".", "#"]
    assert app.marked('data-status="pencil"') == {(0, 0)}
    app.click("More", "Settings")
    app.field("Check each letter").check()
    app.field("Jump to the next clue").check()
    app.click("Close")
    app.type("x")
    assert app.marked('data-status="wrong"') == {(0, 1), (0, 2)}
    assert app.cursor() == (1, 0)
    app.type("?")
    app.sees("Next unfinished clue")


def test_the_timer_stops_while_hidden(visit):
    app = visit.profile()
    app.page.clock.install()
    app.go(MINI_LINK)
    hide = """(hidden) => {
        Object.defineProperty(document, "hidden", {value: hidden, configurable: true});
        document.dispatchEvent(new Event("visibilitychange"));
    }"""
    app.page.clock.fast_forward("10:00")
    app.page.evaluate(hide, True)
    app.page.clock.fast_forward("30:00")
    app.page.evaluate(hide, False)
    app.page.clock.run_for(1000)
    assert app.find(".timer").text_content().startswith("10:")


def test_escape_leaves_the_grid(visit):
    app = visit(MINI_LINK)
    app.press("Escape", "Tab")
    expect(app.page.get_by_role("list", name="Across")).to_be_focused()
    app.press("Shift+Tab", "Escape", "Shift+Tab")
    expect(app.button("Next clue")).to_be_focused()


def test_cell_features_are_drawn(visit):
    puzzle = clued(MINI)
    cells = puzzle.cells
    puzzle = puzzle.with_cells(
        {
            0: cells[0].replace(circled=True, label="α"),
            1: cells[1].replace(shade="#102030", bar_below=True),
            2: cells[2].replace(given="T"),
            3: Cell(kind=VOID),
        }
    )
    app = visit(link_to(puzzle))
    expect(app.cell(0, 0)).to_have_attribute("aria-label", "α, empty, circled")
    expect(app.cell(0, 1)).to_have_css("background-color", "rgb(16, 32, 48)")
    expect(app.cell(0, 1)).to_have_css("box-shadow", re.compile("0px -3px"))
    expect(app.cell(0, 3)).to_be_hidden()
    app.type("xyz")
    assert app.rows()[0] == "XYT#"


def test_a_phone_shows_grid_clue_and_keyboard_without_scrolling(visit):
    app = visit(link_to(daily()), device=PHONE)
    for part in ("[role=grid]", ".clue-bar", ".keyboard"):
        expect(app.find(part)).to_be_in_viewport(ratio=1)
    size = "[document.documentElement.scrollWidth, document.documentElement.scrollHeight]"
    assert app.page.evaluate(size) == [390, 844]
    assert "scal" not in app.find("[name=viewport]").get_attribute("content").replace(
        "initial-scale", ""
    )
    for key in ("H", "E", "E", "Backspace", "Y"):
        app.button(key).tap()
    assert app.rows()[0].startswith("HEY.")
    app.button("Clues").tap()
    app.find("li[data-clue='1']").tap()
    assert app.cursor() == divmod(daily().clues[1].cells[0], 15)
    expect(app.button("Rebus")).to_have_count(0)
    for _ in range(2):
        app.button("Previous clue").tap()
    app.button("Clues").tap()
    expect(app.find("li[aria-current=true]")).to_be_in_viewport()  # the last of the Down clues


def test_a_rebus_has_its_key_and_refuses_what_no_cell_holds(visit):
    app = visit(link_to(changed(clued(MINI), 0, answer="CH")), device=PHONE)
    app.button("Rebus").tap()
    app.field("Letters for this cell").fill("A B")
    app.press("Enter")
    app.sees("A cell cannot hold a space.")
    assert app.rows()[0] == "...#"


def test_a_tablet_gets_a_keyboard_with_the_puzzles_letters(visit):
    tablet = {"viewport": {"width": 1180, "height": 820}, "has_touch": True}
    app = visit(link_to(clued(["ДА", "ОЁ"])), device=tablet)
    app.cell(1, 0).tap()
    app.button("О").tap()
    app.button("Ё").tap()
    assert app.rows() == ["..", "ОЁ"]


def test_text_comes_from_input_and_composition_events(visit):
    app = visit(link_to(clued(["ÉÑΩЖABC", "ABCDEFG"])), device=PHONE)
    keyboard = app.page.context.new_cdp_session(app.page)

    def compose(text):
        keyboard.send(
            "Input.dispatchKeyEvent", {"type": "rawKeyDown", "windowsVirtualKeyCode": 229}
        )
        ends = {"selectionStart": len(text), "selectionEnd": len(text)}
        keyboard.send("Input.imeSetComposition", {"text": text, **ends})

    compose("´")
    app.page.keyboard.insert_text("é")
    app.page.keyboard.insert_text("n\u0303ωж")
    for text in ("a", "ax", "a", "ab"):
        compose(text)
    app.page.keyboard.insert_text("ab")
    assert app.rows()[0] == "ÉÑΩЖAB."
    for _ in range(3):
        app.page.evaluate("document.execCommand('delete')")
    assert app.rows()[0] == "ÉÑΩ...."


def test_space_after_a_click_on_undo_goes_to_the_grid(visit):
    app = visit(MINI_LINK)
    app.type("cat")
    app.click("Undo")
    app.press("Space")
    app.click("More", "Undo")
    app.press("Enter")
    assert (app.rows()[0], app.find("dialog").count()) == ("C..#", 0)


def test_a_pasted_phrase_runs_straight(visit):
    app = visit(link_to(clued(["ICECREAMCONE", "ABCDEFGHIJKL"])))
    app.cell(0, 3).click()
    app.type("c")
    app.page.evaluate("navigator.clipboard.writeText('ICE CREAM CONE')")
    app.press("Control+v")
    assert app.rows() == ["ICECREAMCONE", "." * 12]


def test_a_linked_entry_is_listed_twice_and_explained_once_solved(visit):
    puzzle = clued(MINI)
    first, second, *others = puzzle.clues
    both = first.replace(label="1,4", cells=first.cells + second.cells, explanation="Pet + region")
    app = visit(link_to(puzzle.replace(clues=(both, *others))))
    app.page.get_by_text("See 1").click()
    assert app.cursor() == (1, 0)
    app.type("area")
    expect(app.find("main").get_by_text("Pet + region")).to_have_count(0)
    app.type("cat")
    expect(app.find("main").get_by_text("Pet + region")).to_have_count(2)


def test_editing_a_copy_asks_before_it_shows_answers_and_makes_one_draft(visit):
    app = visit(MINI_LINK)
    app.type("x")
    for _ in range(2):
        app.click("More", "Edit a copy", "Only my letters")
        expect(app.find(".editor")).to_be_visible()
        assert app.rows() == ["X..#", *EMPTY[1:]]
        expect(app.go(MINI_LINK).find(".solver")).to_be_visible()
    expect(app.go("#/").find(".library li")).to_have_count(2)


def test_a_phone_on_its_side_reaches_the_clues(visit):
    app = visit(link_to(daily()), device=PHONE | {"viewport": {"width": 844, "height": 390}})
    app.button("Clues").tap()
    app.find("li[data-clue='1']").tap()
    assert app.cursor() == divmod(daily().clues[1].cells[0], 15)
    expect(app.find(".keyboard")).to_be_in_viewport(ratio=1)


def test_a_revealed_puzzle_is_not_called_solved(visit):
    app = visit(MINI_LINK)
    app.click("Check", "Reveal puzzle", "Reveal")
    expect(app.find("dialog h2")).to_have_text("Revealed")
    app.go("#/").find(".finished summary").click()
    app.sees("Crossword · Revealed")
