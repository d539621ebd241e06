import asyncio

import pytest

from crossword.core.errors import PuzzleError
from crossword.worker import context
from crossword.worker.jobs import JOBS

LIST = b"CAT;50\nCOT;40\n"
LOOK_UP = {"words": {"lists": ["mine"], "overrides": {}}, "pattern": "C?T", "anagram": False}


@pytest.fixture
def counted(monkeypatch):
    """Adds a job that counts slowly, and gives the steps that it has taken."""
    steps = []

    def count(context):
        for step in range(context.arguments["to"]):
            steps.append(step)
            yield {"share": step}
        return {"counted": len(steps)}

    monkeypatch.setitem(JOBS, "count", count)
    return steps


def test_progress_is_thinned_and_the_result_comes_last(worker, counted):
    assert worker.run("count", {"to": 200})["result"] == {"counted": len(counted)}
    shares = [reply["progress"]["share"] for reply in worker.replies[:-1]]
    assert 2 < len(shares) < 20
    assert shares == sorted(shares)


def test_a_cancel_stops_only_its_own_job(worker, counted):
    async def both():
        await asyncio.gather(
            worker.start(1, "count", {"to": 10**9}), worker.start(2, "count", {"to": 100})
        )

    worker.on_reply = lambda reply: worker.runner.cancel(1)
    asyncio.run(both())
    ends = [(r["id"], "cancelled" in r) for r in worker.replies if "progress" not in r]
    assert ends == [(1, True), (2, False)]
    assert len(counted) < 150


def test_loading_a_list_survives_a_cancel(worker, monkeypatch):
    steps, read_scored = [], context.read_scored

    def slowly(text):
        for step in range(100):
            steps.append(step)
            yield step / 100
        return (yield from read_scored(text))

    monkeypatch.setattr(context, "read_scored", slowly)
    worker.on_reply = lambda reply: worker.runner.cancel(0)
    assert worker.run("look_up", LOOK_UP, mine=LIST)["cancelled"]
    assert 0 < len(steps) < 100
    assert worker.run("look_up", LOOK_UP, mine=LIST)["result"]["total"] == 2
    assert (steps, worker.reads) == (list(range(100)), ["mine"])


@pytest.mark.parametrize("fault", [MemoryError, PuzzleError])
def test_a_list_that_failed_to_load_is_tried_again(worker, monkeypatch, fault):
    def failing(text):
        yield 0.0
        raise fault("No.")

    with monkeypatch.context() as patch:
        patch.setattr(context, "read_scored", failing)
        if fault is PuzzleError:
            assert worker.run("look_up", LOOK_UP, mine=LIST)["error"] == "No."
        else:
            with pytest.raises(fault):
                worker.run("look_up", LOOK_UP, mine=LIST)
    assert worker.run("look_up", LOOK_UP, mine=LIST)["result"]["total"] == 2


def test_a_change_of_scores_is_seen(worker):
    worker.run("look_up", LOOK_UP, mine=LIST)
    words = {"lists": ["mine"], "overrides": {"CAT": None, "CUT": 60}}
    reply = worker.run("look_up", LOOK_UP | {"words": words}, mine=LIST)
    assert reply["result"]["matches"] == [["CUT", 60], ["COT", 40]]
