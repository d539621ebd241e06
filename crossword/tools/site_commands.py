"""`crossword build` and `serve`."""

import signal
import sys
import tempfile
import threading
import webbrowser
from argparse import Namespace
from contextlib import suppress
from pathlib import Path

from crossword.tools import runtime, site
from crossword.tools.inputs import warn
from crossword.tools.server import HOST, make_server


def build(options: Namespace) -> None:
    """Write the app to a folder that works on any static host."""
    _build(options.folder)
    print(f"Built the site in {options.folder}")


def serve(options: Namespace) -> None:
    """Run the app on this computer, and open it."""
    signal.signal(signal.SIGTERM, lambda *_: sys.exit())  # so that the folder is removed
    with (
        tempfile.TemporaryDirectory(prefix="crossword-") as folder,
        make_server(Path(folder), options.port) as server,
    ):
        _build(Path(folder))
        url = f"http://{HOST}:{server.server_port}/"
        print(f"Crossword is at {url} (Ctrl+C stops it)", flush=True)
        if not options.no_browser:
            # A text browser would wait here for a page that nothing was serving yet.
            threading.Thread(target=webbrowser.open, args=[url], daemon=True).start()
        with suppress(KeyboardInterrupt):
            server.serve_forever()


def _build(folder: Path) -> None:
    use_cdn = not runtime.can_fetch()
    site.build(folder, use_cdn=use_cdn)
    if use_cdn:
        warn([f"npm was not found, so the site loads its pinned runtime from {runtime.CDN}."])
