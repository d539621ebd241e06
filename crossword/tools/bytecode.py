"""The worker's code, and the standard library that it loads, compiled ahead of time.

Compiling is over half of Pyodide's start. Bytecode suits only the Python that wrote it, so the
pinned Pyodide does the work, under Node.
"""

import hashlib
import shutil
import subprocess
import tempfile
import zlib
from contextlib import suppress
from pathlib import Path
from zipfile import BadZipFile

from crossword.tools import archives, runtime
from crossword.tools.archives import Files

STDLIB = "python_stdlib.zip"
_NODE_PROGRAM = """
const pyodide = await (await import("./pyodide.mjs")).loadPyodide();
pyodide.mountNodeFS("/build", ".");
pyodide.runPython(process.argv[1]);
"""
# Writes a .pyc for each module that the worker's start imports, under its archive's name.
_PYODIDE_PROGRAM = """
import marshal, os, sys
from importlib.util import MAGIC_NUMBER
UNCHECKED = (1).to_bytes(12, "little")  # the rest of the header: no source to compare with
sys.path.insert(0, "/build/worker.zip")
import base64, html, json  # PyScript's own
import crossword.worker.runner
for name, module in sorted(sys.modules.items()):
    archive, _, path = (getattr(module, "__file__", None) or "").partition(".zip/")
    if path and hasattr(module.__loader__, "archive"):
        level = 0 if "pyodide" in name else 2  # Pyodide needs its own docstrings
        code = compile(module.__loader__.get_data(path), path, "exec", optimize=level)
        target = f"/build/out/{'worker' if 'build' in archive else 'stdlib'}/{path}c"
        os.makedirs(os.path.dirname(target), exist_ok=True)
        with open(target, "wb") as file:
            file.write(MAGIC_NUMBER + UNCHECKED + marshal.dumps(code))
"""


def compiled(pyodide: Files, worker: Files) -> tuple[bytes, bytes]:
    """The standard library's zip and the worker's. Without a working Node, they stay as source."""
    bytecode = _cached_bytecode(pyodide, archives.zipped(worker))
    stdlib = archives.unzipped(pyodide[STDLIB])
    return _swapped(stdlib, bytecode, "stdlib/"), _swapped(worker, bytecode, "worker/")


def _swapped(sources: Files, bytecode: Files, folder: str) -> bytes:
    ours = {n.removeprefix(folder): code for n, code in bytecode.items() if n.startswith(folder)}
    return archives.zipped(ours | {n: text for n, text in sources.items() if f"{n}c" not in ours})


def _cached_bytecode(pyodide: Files, worker: bytes) -> Files:
    """The cache holds one result, which names what it was made from."""
    key = hashlib.sha256(f"{runtime.PYODIDE.sha512}{_PYODIDE_PROGRAM}".encode() + worker).digest()
    cache = runtime.cache_folder() / "bytecode.zip"
    with suppress(FileNotFoundError, BadZipFile, zlib.error):  # a damaged cache is made anew
        if (kept := archives.unzipped(cache.read_bytes())).get("key") == key:
            return kept
    node = shutil.which("node")
    if node is None:
        return {}
    with tempfile.TemporaryDirectory(dir=cache.parent) as name:
        folder = Path(name)
        for file, data in (pyodide | {"worker.zip": worker}).items():
            (folder / file).write_bytes(data)
        command = [node, "--input-type=module", "--eval", _NODE_PROGRAM, _PYODIDE_PROGRAM]
        if subprocess.run(command, cwd=folder, capture_output=True).returncode:
            return {}
        out = folder / "out"
        made = {path.relative_to(out).as_posix(): path.read_bytes() for path in out.rglob("*.pyc")}
        (folder / cache.name).write_bytes(archives.zipped(made | {"key": key}))
        (folder / cache.name).replace(cache)
    return made
