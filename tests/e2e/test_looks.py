"""Accessibility, small screens and paper."""

import io

import pytest
from playwright.sync_api import expect
from pypdf import PdfReader

from crossword.core.document import DRAFT
from crossword.tools import runtime
from tests.e2e.driver import DESKTOP, PHONE
from tests.e2e.puzzles import MINI, clued, daily, link_to
from tests.e2e.test_games import SEARCH_LINK, hunt_link

AXE = runtime.Package(
    "axe-core",
    "4.14.1",
    "FHfa+lmNjQZfJz1q8wKqIDwC6DExcHt/pkjNQb09a3NPjCKg2rhu5qb2S4r76ASyFNNtuFooJpZe37OgudVGtQ==",
    ("axe.min.js",),
)


def tour(app):
    """Go through every page and the main dialogs, pausing at each with its name."""
    app.go(link_to(clued(MINI, {("1", "across"): "See 6-Across"}, notes="A note", word_bank=True)))
    app.type("cx")
    app.click("Check", "Check word")
    yield "solver"
    for dialog in ("Share", "Settings", "Keys", "Export"):
        app.click("More", dialog)
        expect(app.find("dialog h2")).to_have_text(dialog)
        yield dialog
        app.click("Close")
    for fragment, look in [
        ("#/", "home"),
        (hunt_link(), "hunt"),
        (SEARCH_LINK, "wordsearch"),
        ("#/hunt", "single"),
        ("#/search", "grid-solver"),
        ("#/wordsearch", "maker:has(fieldset)"),
        (link_to(clued(MINI), DRAFT), "editor"),
    ]:
        expect(app.go(fragment).find(f".page.{look}")).to_be_visible()
        yield look
    for tab in ("Grid", "Clues", "Find", "Words", "Review", "Fill"):
        app.tab(tab)
        yield tab
    expect(app.find(".word-rows")).to_be_visible()
    yield "candidates"


@pytest.mark.parametrize("theme", ["light", "dark"])
@pytest.mark.parametrize("device", [DESKTOP, PHONE], ids=["desktop", "phone"])
def test_no_page_breaks_an_axe_rule_or_overflows(visit, device, theme):
    app = visit(device=device, color_scheme=theme)
    app.page.evaluate(runtime.files_of(AXE)["axe.min.js"].decode())
    faults = []
    for name in tour(app):
        for rule in app.page.evaluate("axe.run({preload: false})")["violations"]:
            faults += [
                (name, rule["id"], node["html"][-90:], node["failureSummary"][25:170])
                for node in rule["nodes"][:2]
            ]
        if app.page.evaluate("document.documentElement.scrollWidth") > device["viewport"]["width"]:
            faults.append((name, "overflows"))
    assert not faults, "\n".join(map(str, faults))


def printed(app, paper="Letter"):
    pages = PdfReader(io.BytesIO(app.page.pdf(format=paper, print_background=False))).pages
    return ["".join(page.extract_text().split()) for page in pages]


def ask_for(app, *buttons):
    app.page.evaluate("window.print = () => {}")
    app.click(*buttons)


@pytest.mark.parametrize("paper", ["Letter", "A4"])
def test_a_daily_prints_on_one_page_blank_or_solved(visit, paper):
    puzzle = daily()
    app = visit(link_to(puzzle), color_scheme="dark")
    app.type("zzzzz")
    [blank] = printed(app, paper)
    assert "".join(puzzle.clues[-1].text.split()) in blank
    assert "ZZ" not in blank
    ask_for(app, "More", "Print", "With the solution")
    [solved] = printed(app, paper)
    assert len(solved) - len(blank) == sum(len(cell.answer) for cell in puzzle.cells)


def test_paper_is_black_on_white_without_a_cursor(visit):
    app = visit(link_to(daily()), color_scheme="dark")
    app.page.evaluate("dispatchEvent(new Event('beforeprint'))")
    app.page.emulate_media(media="print")
    expect(app.find("#app")).to_be_hidden()
    expect(app.find("#sheet .open").first).to_have_css("background-color", "rgb(255, 255, 255)")
    block = app.find("#sheet .block").first
    expect(block).to_have_css("background-color", "rgb(0, 0, 0)")
    expect(block).to_have_css("print-color-adjust", "exact")


def test_a_word_search_prints_with_its_answer_key(visit):
    app = visit(SEARCH_LINK)
    ask_for(app, "Print", "With the answer key")
    worksheet, key = printed(app)
    assert "catcowdog" in worksheet
    assert "answerkey" in key
