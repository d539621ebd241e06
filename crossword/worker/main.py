"""The worker's side of the conversation with the page. Runs under Pyodide."""

import asyncio
import json
import time
import traceback
from typing import Any

import js
from pyscript.ffi import to_js

from crossword.worker.runner import Runner


def serve(xworker: Any) -> None:
    runner = Runner(_post, time.monotonic)
    tasks: set[asyncio.Task[None]] = set()

    async def run(request: dict[str, Any], blobs: Any) -> None:
        async def read(name: str) -> bytes:
            data: bytes = (await js.Reflect.get(blobs, name).arrayBuffer()).to_bytes()
            return data

        try:
            await runner.run(request, list(js.Object.keys(blobs)), read)
        except Exception as error:  # a fault of ours must not leave the page waiting
            js.console.error(traceback.format_exc())
            _post({"id": request["id"], "failure": f"Something went wrong ({error!r})."}, None)

    def receive(event: Any) -> None:
        request = json.loads(event.data.json)
        if "cancel" in request:
            runner.cancel(request["cancel"])
            return
        task = asyncio.ensure_future(run(request, event.data.files))
        tasks.add(task)
        task.add_done_callback(tasks.discard)

    xworker.onmessage = receive
    _post({"ready": True}, None)


def _post(reply: dict[str, Any], file: bytes | None) -> None:
    message = js.Object.new()
    message.json = json.dumps(reply, ensure_ascii=False)
    if file is not None:
        message.file = js.Blob.new(to_js([file]))
    js.postMessage(message)
