import asyncio
import itertools
import json

import pytest

from crossword.worker.runner import Runner


class Worker:
    """A runner as the page sees it: only what survives JSON, on a clock that ticks when read."""

    def __init__(self):
        self.replies, self.reads = [], []
        self.on_reply = lambda reply: None
        ticks = itertools.count()
        self.runner = Runner(self._post, lambda: next(ticks) * 0.004)

    def _post(self, reply, file):
        self.replies.append(json.loads(json.dumps(reply)) | {"file": file})
        self.on_reply(self.replies[-1])

    async def start(self, number, job, arguments, **inputs):
        async def read(name):
            self.reads.append(name)
            return inputs[name]

        request = json.loads(json.dumps({"id": number, "job": job, "arguments": arguments}))
        await self.runner.run(request, list(inputs), read)

    def run(self, job, arguments=None, **inputs):
        """The job's last reply."""
        asyncio.run(self.start(len(self.replies), job, arguments or {}, **inputs))
        return self.replies[-1]


@pytest.fixture
def worker():
    return Worker()
