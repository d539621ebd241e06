"""The word engine's parts of `python -m benchmarks.browser`."""

import json
import random
import string
import time
from itertools import count
from pathlib import Path
from statistics import median
from typing import Any

from playwright.sync_api import Browser, Page

from benchmarks.browser_rig import fresh_page, patterned
from benchmarks.compose import WRITTEN, lists_in, measure
from crossword.core.document import DRAFT, to_document
from crossword.core.numbering import from_rows
from crossword.core.puzzle import Puzzle
from crossword.core.steps import finish
from crossword.sitebuild import runtime
from crossword.tasks.composing import ComposeOptions
from crossword.web.editor.messages import Fill
from crossword.web.engine.context import Context, Library
from crossword.web.engine.messages import BUILT_IN, Request, WordChoice
from crossword.web.engine.registry import job_for
from crossword.web.engine.wire import pack
from crossword.web.make.messages import MakeCrossword, Prepare
from tests.e2e.driver import DESKTOP, App
from tests.e2e.puzzles import link_to

WORDS = WordChoice(lists=[BUILT_IN], overrides={}, min_score=30)
BARE_PAGE = b'<link rel="icon" href="data:,">'
BARE_WORKER = """import { loadPyodide } from "./pyodide.mjs";
postMessage((await loadPyodide()).runPython("1 + 1"));"""
TIME_BARE = """() => new Promise((resolve) => {
    const started = performance.now();
    new Worker("worker.js", {type: "module"}).onmessage = () =>
        resolve(performance.now() - started);
})"""
# Opens the Fill tab at the instant that the editor shows, so the engine has no head start.
TIME_CANDIDATES = """new MutationObserver(() => {
    if (!window.openedAt && document.documentElement?.hasAttribute("data-ready")) {
        window.openedAt = performance.now();
        [...document.querySelectorAll("[role=tab]")].find((tab) => /^Fill/.test(tab.textContent))
            .click();
    }
    if (document.querySelector(".word-rows")) window.waited ??= performance.now() - openedAt;
}).observe(document, {attributes: true, childList: true, subtree: true})"""
CATCH_WORKER = """window.Worker = class extends Worker {
    constructor(...parts) { super(...parts); window.engine = this; }
}"""
# As the page would ask. Times the last reply from the request, or from the cancel if there is one.
ASK = """([order, list, cancelAfter]) => new Promise((resolve) => {
    let started = performance.now();
    window.firstResult = null;
    engine.addEventListener("message", ({data}) => {
        const message = JSON.parse(data.json ?? "{}");
        if (message.id !== order.id) return;
        if (message.reply || data.json.includes("Composed")) {
            window.firstResult ??= performance.now() - started;
        }
        if (!message.progress) {
            resolve([Object.keys(message), performance.now() - started]);
        }
    });
    engine.postMessage({json: JSON.stringify(order), files: list ? [new Blob([list])] : []});
    if (cancelAfter) setTimeout(() => {
        started = performance.now();
        engine.postMessage({json: JSON.stringify({cancel: order.id})});
    }, cancelAfter);
})"""
WATCH_MEMORY = """const {grow} = WebAssembly.Memory.prototype;
WebAssembly.Memory.prototype.grow = function (pages) {
    self.heap = this;
    return grow.call(this, pages);
};"""
_order_numbers = count(1_000_000)  # far from the page's own


def add_bare_pyodide(folder: Path) -> None:
    """The pinned Pyodide as npm has it, in a worker that does nothing else."""
    files = runtime.files_of(runtime.PYODIDE)
    (folder / "bare").mkdir()
    for name, data in (
        files | {"worker.js": BARE_WORKER.encode(), "index.html": BARE_PAGE}
    ).items():
        (folder / "bare" / name).write_bytes(data)


def engine_start(browser: Browser, url: str, rounds: int) -> None:
    address = url + link_to(patterned(15, 0), DRAFT)
    bare, ours = [], []
    for _ in range(rounds):
        page = fresh_page(browser, DESKTOP)
        page.goto(url + "bare/")
        bare.append(page.evaluate(TIME_BARE))
        page.context.close()
        page = fresh_page(browser, DESKTOP)
        page.add_init_script(TIME_CANDIDATES)
        page.goto(address)
        ours.append(page.wait_for_function("() => window.waited", polling=200).json_value())
        page.context.close()
    print(
        f"Opening the editor and its Fill tab to the first candidates: {median(ours):.0f} ms, "
        f"{median(ours) / median(bare):.2f}x a bare Pyodide worker ({median(bare):.0f} ms)"
    )


def with_started_engine(browser: Browser, url: str) -> Page:
    """A page whose worker is ready for `ask` and `heap`."""
    page = fresh_page(browser, DESKTOP)
    page.add_init_script(CATCH_WORKER)
    page.on("worker", lambda started: started.evaluate(f"() => {{ {WATCH_MEMORY} }}"))
    App(page, url).go(link_to(patterned(15, 0), DRAFT)).tab("Fill")
    page.wait_for_selector(".word-rows")
    return page


def worker(browser: Browser, url: str, rounds: int) -> None:
    page = with_started_engine(browser, url)
    print(f"Worker's heap at the first candidates: {heap(page)} MB")

    context = Context(Library(), time.monotonic)
    here = there = 0.0
    for seed in range(min(rounds, 8)):
        request = fill(patterned(15, seed))
        started = time.perf_counter()
        finish(job_for(request)(request, context))
        here += time.perf_counter() - started
        there += ask(page, request) / 1000
    print(f"Fills: worker {there:.2f} s, {there / here:.2f}x CPython ({here:.2f} s)")

    hopeless = fill(from_rows([[""] * 9] * 9))
    waits = [ask(page, hopeless, cancel_after=1500) for _ in range(rounds)]
    print(f"Cancel to the worker's stop: median {median(waits):.0f} ms, most {max(waits):.0f} ms")

    ask(page, fill(patterned(21, 1)).replace(timeout=10))
    print(f"Worker's heap after those and a 21x21: {heap(page)} MB")
    rng = random.Random(1)
    entries = ("".join(rng.choices(string.ascii_uppercase, k=rng.randint(5, 15))) for _ in count())
    big = "\n".join(f"{next(entries)};30" for _ in range(600_000))
    words = WORDS.replace(lists=[BUILT_IN, "big"])
    ask(page, fill(patterned(15, 0)).replace(words=words, timeout=10), big)
    print(f"Worker's heap with a list of 600,000 entries merged in: {heap(page)} MB")


def composing(browser: Browser, url: str, rounds: int) -> None:
    """Each list is made in the worker and then here, once both have read the words and clues."""
    page = with_started_engine(browser, url)
    ask(page, Prepare())
    firsts, seconds, ratios = [], [], []
    for words in random.Random(1).sample(lists_in(WRITTEN), rounds):
        rows = [(word, "Given") for word in words]
        seconds.append(ask(page, MakeCrossword(rows=rows, seed=1)) / 1000)
        firsts.append(page.evaluate("firstResult") / 1000)
        ratios.append(seconds[-1] / measure(words, ComposeOptions(seed=1)).seconds)
    print(
        f"In the worker, the first puzzle: median {median(firsts):.1f} s, most {max(firsts):.1f}. "
        f"Finished: median {median(seconds):.1f} s, most {max(seconds):.1f}, "
        f"and a median of {median(ratios):.2f}x CPython. Heap: {heap(page)} MB."
    )


def fill(puzzle: Puzzle) -> Fill:
    document = to_document(puzzle, DRAFT)
    return Fill(words=WORDS, document=document, seed=1, timeout=30, region=None, loose=[], avoid=[])


def ask(page: Page, request: Request[Any], big: str = "", cancel_after: int = 0) -> float:
    """In milliseconds. `big` is the text of a word list that goes along."""
    packed = json.loads(json.dumps(pack(request, [])))
    order = {"id": next(_order_numbers), "request": packed, "files": ["big"] if big else []}
    keys, spent = page.evaluate(ASK, [order, big, cancel_after])
    assert ("cancelled" if cancel_after else "reply") in keys, keys
    return float(spent)


def heap(page: Page) -> int:
    return round(page.workers[0].evaluate("heap.buffer.byteLength") / 1e6)
