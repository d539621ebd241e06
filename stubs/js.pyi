# The JavaScript global object: its members are whatever the browser has.
from typing import Any

def __getattr__(name: str) -> Any: ...
