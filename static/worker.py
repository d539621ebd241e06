"""What the web worker runs once Pyodide has started."""

from polyscript import xworker  # PyScript looks for this name here to deliver a message

from crossword.worker.main import serve

serve(xworker)
