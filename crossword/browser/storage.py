"""localStorage. When it is full or blocked, writes stay in memory and the person is told."""

from __future__ import annotations

from typing import TYPE_CHECKING

import js

from crossword.browser import dom
from crossword.browser.notices import notify
from crossword.core.errors import PuzzleError
from crossword.core.fields import dumps, loads
from crossword.state.settings import read_settings

if TYPE_CHECKING:
    from crossword.core.fields import Json
    from crossword.state.settings import Settings

PREFIX = "crossword:"
_local = dom.optional(js.window, "localStorage")
_unsaved: dict[str, str] = {}


def read(key: str) -> str | None:
    if key in _unsaved:
        return _unsaved[key]
    text: str | None = js.attempt(_local, "getItem", PREFIX + key).value
    return text


def write(key: str, text: str) -> None:
    if not js.attempt(_local, "setItem", PREFIX + key, text).error:
        _unsaved.pop(key, None)
        return
    is_news = key not in _unsaved
    _unsaved[key] = text
    if is_news:
        notify(
            "This browser’s storage is full or blocked, so your work lasts until this tab closes.",
            problem=True,
            offer=("Download a backup", lambda: dom.run(_download_backup)),
        )


def remove(key: str) -> None:
    _unsaved.pop(key, None)
    js.attempt(_local, "removeItem", PREFIX + key)


def entries() -> dict[str, str]:
    stored = [] if _local is None else js.Object.keys(_local)
    keys = [key[len(PREFIX) :] for key in stored if key.startswith(PREFIX)] + list(_unsaved)
    return {key: read(key) or "" for key in keys}


def read_json(key: str) -> Json:
    """Preferences and form contents, where damage costs only the defaults."""
    try:
        return loads(read(key) or "{}", key)
    except PuzzleError:
        return {}


def write_json(key: str, data: Json) -> None:
    write(key, dumps(dict(data)))


def settings() -> Settings:
    return read_settings(read_json("settings"))


def remember(key: str, form: dom.Node) -> None:
    """Give a form's fields their last values, and keep each change."""
    values = read_json("form:" + key)
    for control in form.querySelectorAll("[name]"):
        if control.name in values:
            setattr(control, _value_name(control), values[control.name])

    def keep(event: dom.Event) -> None:
        if event.target.name:
            values = read_json("form:" + key)
            values[event.target.name] = getattr(event.target, _value_name(event.target))
            write_json("form:" + key, values)

    dom.listen(form, "input", keep, capture=True)


def set_field(control: dom.Node, value: str) -> None:
    """Change a field as a person would, so that it is remembered."""
    control.value = value
    control.dispatchEvent(js.Event.new("input"))


async def _download_backup() -> None:
    from crossword.browser.backups import download_backup

    await download_backup()


def _value_name(control: dom.Node) -> str:
    return "checked" if control.type == "checkbox" else "value"
