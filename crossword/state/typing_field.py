"""Turning changes of a hidden text field into keys.

Android keyboards and dead keys report no usable key events, only the field's new text.
The field starts with a sentinel, so that Backspace always has something to remove.
"""

from __future__ import annotations

from crossword.core.letters import is_letter

SENTINEL = "\u200b"
RETRACT = "Retract"  # take back the last letter: the keyboard has changed its mind about it


def keys_between(before: str, value: str, *, composing: bool) -> tuple[list[str], str]:
    """The keys that lead from `before` to the field's `value`, and the next call's `before`."""
    text = value.replace(SENTINEL, "")
    if composing:
        # A dead key shows its bare accent until the letter comes.
        text = "".join(character for character in text if is_letter(character))
    shared = 0
    while shared < min(len(before), len(text)) and before[shared] == text[shared]:
        shared += 1
    removed, added = len(before) - shared, list(text[shared:])
    if added:
        return [RETRACT] * removed + added, text
    return ["Backspace"] * (removed or int(not value)), text
