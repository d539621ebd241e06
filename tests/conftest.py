import os
from pathlib import Path

import pytest
from hypothesis import settings

# The same examples on every run, and no deadline: speed belongs to the benchmarks.
settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


@pytest.fixture(scope="session")
def samples():
    """The folder of other people's puzzles, grids and words, which is never committed."""
    folder = os.environ.get("CROSSWORD_SAMPLES")
    if not folder:
        pytest.skip("CROSSWORD_SAMPLES does not name a folder of real samples")
    return Path(folder)
