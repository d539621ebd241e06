"""The app in Chromium: opening a link, typing, and the worker beside CPython.

    python -m benchmarks.browser [links] [start] [typing] [worker] [--puzzles FOLDER]

Needs the `dev` extra and Chromium. `links` needs a folder of real puzzles.
"""

import argparse
import gzip
import random
import re
import string
import tempfile
import time
from contextlib import suppress
from functools import cache
from pathlib import Path
from statistics import median, quantiles
from typing import ClassVar

from playwright.sync_api import Browser, Page, sync_playwright

from crossword.core.document import DRAFT
from crossword.core.errors import PuzzleError
from crossword.core.numbering import from_rows, numbered
from crossword.core.puzzle import BLOCK, OPEN, Cell, Puzzle
from crossword.core.steps import finish
from crossword.core.symmetry import ROTATIONAL
from crossword.formats import read_puzzle
from crossword.make.fill import autofill
from crossword.make.patterns import block_pattern
from crossword.tools import site
from crossword.tools.resources import WORD_LIST
from crossword.tools.server import Handler
from crossword.words.index import build_index
from crossword.words.scored import read_scored
from tests.e2e.driver import DESKTOP, PHONE, App, launch, serving
from tests.e2e.puzzles import daily, link_to

ROUNDS = 11
SLOWDOWN = 4
MOBILE_NETWORK = {"latency": 40, "downloadThroughput": 1_250_000, "uploadThroughput": 250_000}
HELLO = """<!doctype html><link rel="icon" href="data:,">
<script type="module" src="{core}"></script>
<script type="mpy" config='{{"interpreter": "{interpreter}", {plugins}}}'>
from pyscript import document
document.body.append("Hello")
document.documentElement.setAttribute("data-ready", "")
</script><py-config>{{{plugins}}}</py-config>"""
# Times the page's readiness together with one keystroke, which the hello page ignores.
WHEN_READY = """new MutationObserver((_, observer) => {
    if (!document.documentElement?.hasAttribute("data-ready")) return;
    observer.disconnect();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key: "q", bubbles: true}));
    window.readyAt = performance.now();
}).observe(document, {attributes: true, subtree: true, attributeFilter: ["data-ready"]})"""
# From the key to the end of the frame's style, layout and paint, without the wait for the frame.
TIME_KEY = """(key) => new Promise((resolve) => requestAnimationFrame(() => {
    const started = performance.now(), channel = new MessageChannel();
    document.activeElement.dispatchEvent(new KeyboardEvent("keydown", {key, bubbles: true}));
    channel.port1.onmessage = () => resolve(performance.now() - started);
    channel.port2.postMessage(0);
}))"""
ONE_LETTER = "<p id=p>a</p><script>onkeydown = (e) => p.innerText = e.key</script>"
HEAR_WORKER = """window.heard = [];
window.Worker = class extends Worker { constructor(...parts) {
    super(...parts);
    this.addEventListener("message", ({data}) =>
        data.json && heard.push({at: performance.now(), ...JSON.parse(data.json)}));
}}"""
WATCH_MEMORY = """() => { const {grow} = WebAssembly.Memory.prototype;
    WebAssembly.Memory.prototype.grow = function (pages) {
        self.heap = this;
        return grow.call(this, pages);
    };
}"""


@cache
def gzipped(path: Path) -> bytes:
    return gzip.compress(path.read_bytes(), 6)


class GzipHandler(Handler):
    """Compresses as a static host does, and counts the bytes."""

    protocol_version = "HTTP/1.1"
    sent: ClassVar[list[int]] = []

    def do_GET(self) -> None:  # noqa: N802
        path = Path(self.translate_path(self.path))
        path = path / "index.html" if path.is_dir() else path
        body = gzipped(path)
        self.sent.append(len(body))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(path))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        self.wfile.write(body)


def fresh_page(browser: Browser, device: dict[str, object], *, slow: bool = False) -> Page:
    page = browser.new_context(**device).new_page()
    page.set_default_timeout(300_000)
    if slow:
        session = page.context.new_cdp_session(page)
        session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
        session.send("Network.enable")
        session.send("Network.emulateNetworkConditions", {"offline": False, **MOBILE_NETWORK})
    return page


def patterned(size: int, seed: int) -> Puzzle:
    blank = from_rows([[""] * size] * size)
    blocks = finish(block_pattern(blank, ROTATIONAL, random.Random(seed)))
    return numbered(blank.with_cells(dict.fromkeys(blocks, Cell(kind=BLOCK))))


def links(folder: Path) -> None:
    lengths = []
    for path in sorted(folder.rglob("*.*")):
        with suppress(PuzzleError):
            puzzle = read_puzzle(path.read_bytes()).puzzle
            if (puzzle.width, puzzle.height) == (15, 15):
                lengths.append(len(link_to(puzzle.replace(saved=()))) - 1)
    print(f"Fragments of {len(lengths)} 15x15s: median {median(lengths):.0f}, {sorted(lengths)}")


def start(browser: Browser, url: str, folder: Path) -> None:
    index = (folder / "index.html").read_text(encoding="utf-8")
    (folder / "hello.html").write_text(
        HELLO.format(
            core=re.findall(r'"(\S+/core\.js)"', index)[0],
            interpreter=re.findall(r'"(\S+/micropython\.js)"', index)[0],
            plugins=re.findall(r'"plugins": \[.*\]', index)[0],
        )
    )
    addresses = {"hello": url + "hello.html", "link": url + link_to(daily())}
    for slow in (False, True):
        times: dict[str, list[float]] = {name: [] for name in addresses}
        for name in list(addresses) * ROUNDS:
            page = fresh_page(browser, PHONE, slow=slow)
            page.add_init_script(WHEN_READY)
            GzipHandler.sent.clear()
            page.goto(addresses[name])
            times[name].append(page.wait_for_function("() => window.readyAt").json_value())
            sent = sum(GzipHandler.sent)
            assert name == "hello" or page.locator("[data-letter=Q]").count() == 1
            page.context.close()
        hello, link = median(times["hello"]), median(times["link"])
        print(
            f"First keystroke, {'4x CPU and 10 Mbit/s' if slow else 'unthrottled'}: {link:.0f} ms, "
            f"{link / hello:.2f}x hello world ({hello:.0f} ms), {sent / 1000:.0f} KB"
        )


def typing(browser: Browser, url: str) -> None:
    grid = patterned(21, 1)
    puzzle = grid.replace(
        cells=tuple(cell.replace(answer="A") if cell.kind == OPEN else cell for cell in grid.cells),
        clues=tuple(
            c.replace(text=daily_clue.text) for c, daily_clue in zip(grid.clues, daily().clues * 3)
        ),
    )
    pages = [
        ("Solver, phone", PHONE, link_to(puzzle)),
        ("Solver, desktop", DESKTOP, link_to(puzzle)),
        ("Editor, desktop", DESKTOP, link_to(grid, DRAFT)),
        ("A page of one letter, in JavaScript", PHONE, ""),
    ]
    for name, device, link in pages:
        page = fresh_page(browser, device, slow=True)
        if link:
            App(page, url).go(link)
        else:
            page.set_content(ONE_LETTER)
        page.wait_for_timeout(3000)
        times: dict[str, list[float]] = {"letter": [], "Tab": []}
        for key in [*"word", "Tab"] * 40:
            times["Tab" if key == "Tab" else "letter"].append(page.evaluate(TIME_KEY, key))
            page.wait_for_timeout(50)
        report = [
            f"{kind} median {median(spent):.1f} ms, 95% {quantiles(spent, n=20)[-1]:.1f} ms"
            for kind, spent in times.items()
        ]
        print(f"{name}, 4x CPU: {'; '.join(report)}")
        page.context.close()


def worker(browser: Browser, url: str) -> None:
    page = fresh_page(browser, DESKTOP)
    page.add_init_script(HEAR_WORKER)
    app = App(page, url).go(link_to(patterned(15, 0), DRAFT))
    app.tab("Fill")
    page.wait_for_selector(".word-rows")
    print(f"Cold page to first candidates: {page.evaluate('heard.at(-1).at') / 1000:.1f} s")
    page.workers[0].evaluate(WATCH_MEMORY)

    scores = finish(read_scored(WORD_LIST.read_text(encoding="utf-8"))).scores
    index = finish(build_index(scores, 30))
    here = there = 0.0
    for seed in range(8):
        puzzle = patterned(15, seed)
        started = time.perf_counter()
        finish(autofill(puzzle, index, seed=1, timeout=30, clock=time.monotonic))
        here += time.perf_counter() - started
        there += fill_in_page(app, puzzle)
    print(f"Eight fills: worker {there:.2f} s, {there / here:.2f}x CPython ({here:.2f} s)")

    waits = []
    app.go(link_to(from_rows([[""] * 9] * 9), DRAFT)).tab("Fill")
    for _ in range(ROUNDS):
        app.click("Autofill")
        page.wait_for_timeout(1500)
        clicked = page.evaluate(
            "heard = []; document.querySelector('.filling button').click(); performance.now()"
        )
        waits.append(
            page.wait_for_function("() => heard.find((r) => r.cancelled)?.at").json_value()
            - clicked
        )
    print(
        f"Cancel to the worker's stop: median {median(waits):.0f} ms, longest {max(waits):.0f} ms"
    )

    rng = random.Random(1)
    entries = dict(scores)
    while len(entries) < 600_000:
        entries["".join(rng.choices(string.ascii_uppercase, k=rng.randint(5, 15)))] = 40
    app.tab("Words")
    app.upload(
        "Import a list", "big.txt", "\n".join(f"{e};{s}" for e, s in entries.items()).encode()
    )
    page.wait_for_selector("text=Imported 600,000 words")
    fill_in_page(app, patterned(15, 0))
    heap = page.workers[0].evaluate("heap.buffer.byteLength")
    print(
        f"Worker memory after importing 600,000 entries, merging and filling: {heap / 1e6:.0f} MB"
    )


def fill_in_page(app: App, puzzle: Puzzle) -> float:
    app.go(link_to(puzzle, DRAFT)).tab("Fill")
    app.page.wait_for_selector(".word-rows")
    app.find("summary").click()
    app.field("Seed").fill("1")
    app.page.evaluate("heard = []")
    app.click("Autofill")
    seconds = app.page.wait_for_function(
        "() => heard.find((r) => r.result?.status)?.result.seconds"
    )
    return float(seconds.json_value())


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", default=["links", "start", "typing", "worker"])
    parser.add_argument("--puzzles", type=Path)
    options = parser.parse_args()
    if "links" in options.parts and options.puzzles:
        links(options.puzzles)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), launch(playwright)
        site.build(folder)
        for path in filter(Path.is_file, folder.rglob("*")):
            gzipped(path)  # a host would not keep the first visitor waiting for this
        with serving(folder, GzipHandler) as url:
            if "start" in options.parts:
                start(browser, url, folder)
            if "typing" in options.parts:
                typing(browser, url)
            if "worker" in options.parts:
                worker(browser, url)


if __name__ == "__main__":
    main()
