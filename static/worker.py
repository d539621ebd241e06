"""What the web worker runs once Pyodide has started."""

from crossword.worker.main import serve

serve()
