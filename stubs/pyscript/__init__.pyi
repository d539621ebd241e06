from typing import Any

def PyWorker(url: str, **options: object) -> Any: ...  # noqa: N802
def js_import(*urls: str) -> Any: ...
