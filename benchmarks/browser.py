"""The app in Chromium: opening a link, typing, and the word engine.

    python -m benchmarks.browser [links] [start] [typing] [engine] [worker] [compose]
                                 [--puzzles FOLDER] [--rounds N]

Needs the `dev` extra and Chromium. `links` needs a folder of real puzzles.
"""

import argparse
import re
import tempfile
from contextlib import suppress
from pathlib import Path
from statistics import median, quantiles

from playwright.sync_api import Browser, sync_playwright

from benchmarks.browser_engine import add_bare_pyodide, composing, engine_start, worker
from benchmarks.browser_rig import GzipHandler, fresh_page, gzipped, patterned
from crossword.core.document import DRAFT
from crossword.core.errors import PuzzleError
from crossword.core.puzzle import OPEN
from crossword.formats import read_puzzle
from crossword.sitebuild import site
from tests.e2e.driver import DESKTOP, PHONE, App, launch, serving
from tests.e2e.puzzles import daily, link_to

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


def links(folder: Path) -> None:
    lengths = []
    for path in sorted(folder.rglob("*.*")):
        with suppress(PuzzleError):
            puzzle = read_puzzle(path.read_bytes()).puzzle
            if (puzzle.width, puzzle.height) == (15, 15):
                lengths.append(len(link_to(puzzle.replace(saved=()))) - 1)
    print(f"Fragments of {len(lengths)} 15x15s: median {median(lengths):.0f}, {sorted(lengths)}")


def start(browser: Browser, url: str, folder: Path, rounds: int) -> None:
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
        for name in list(addresses) * rounds:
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


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "parts", nargs="*", default=["links", "start", "typing", "engine", "worker", "compose"]
    )
    parser.add_argument("--rounds", type=int, default=11, help="how many times each median is of")
    parser.add_argument("--puzzles", type=Path)
    options = parser.parse_args()
    if "links" in options.parts and options.puzzles:
        links(options.puzzles)
    with tempfile.TemporaryDirectory() as name, sync_playwright() as playwright:
        folder, browser = Path(name), launch(playwright)
        site.build(folder)
        add_bare_pyodide(folder)
        for path in filter(Path.is_file, folder.rglob("*")):
            gzipped(path)  # a host would not keep the first visitor waiting for this
        with serving(folder, GzipHandler) as url:
            if "start" in options.parts:
                start(browser, url, folder, options.rounds)
            if "typing" in options.parts:
                typing(browser, url)
            if "engine" in options.parts:
                engine_start(browser, url, options.rounds)
            if "worker" in options.parts:
                worker(browser, url, options.rounds)
            if "compose" in options.parts:
                composing(browser, url, options.rounds)


if __name__ == "__main__":
    main()
