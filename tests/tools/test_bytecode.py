import pytest

from crossword.tools import archives, bytecode, runtime


@pytest.fixture(scope="module")
def pyodide():
    return runtime.files_of(runtime.PYODIDE)


def test_what_the_worker_imports_is_compiled_and_nothing_is_lost(pyodide):
    sources = archives.unzipped(pyodide[bytecode.STDLIB]), archives.worker_files()
    stdlib, worker = made = [*map(archives.unzipped, bytecode.compiled(pyodide, sources[1]))]
    assert {"asyncio/tasks.pyc", "xml/etree/ElementTree.pyc", "pdb.py"} <= stdlib.keys()
    assert {"crossword/make/fill/plan.pyc", "puz.pyc"} <= worker.keys()
    for before, after in zip(sources, made):
        assert sorted(before) == sorted(name.replace(".pyc", ".py") for name in after)


def test_a_change_to_the_code_is_never_answered_from_the_cache(pyodide, tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSWORD_CACHE", str(tmp_path))
    for version in (b"first", b"second"):
        files = {f"crossword/{folder}__init__.py": b"" for folder in ("", "worker/")}
        files["crossword/worker/runner.py"] = b"VERSION = %r" % version
        worker = archives.unzipped(bytecode.compiled(pyodide, files)[1])
        assert version in worker["crossword/worker/runner.pyc"]


def test_without_node_the_sources_are_used(pyodide, tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSWORD_CACHE", str(tmp_path))
    monkeypatch.setenv("PATH", "")
    files = {"crossword/__init__.py": b"x = 1"}
    assert archives.unzipped(bytecode.compiled(pyodide, files)[1]) == files


def test_a_damaged_cache_is_made_anew(pyodide, tmp_path, monkeypatch):
    monkeypatch.setenv("CROSSWORD_CACHE", str(tmp_path))
    (tmp_path / "bytecode.zip").write_bytes(b"PK cut short")
    files = {
        f"crossword/{name}.py": b"" for name in ("__init__", "worker/__init__", "worker/runner")
    }
    assert "crossword/worker/runner.pyc" in archives.unzipped(bytecode.compiled(pyodide, files)[1])
