"""Undo and redo over any immutable value."""

from __future__ import annotations

from typing import TYPE_CHECKING, Generic, TypeVar

Value = TypeVar("Value")

if TYPE_CHECKING:
    from typing import TypeAlias

    Stack: TypeAlias = "tuple[Value, Stack[Value]] | None"  # linked, so a step copies nothing


class History(Generic[Value]):
    def __init__(self, now: Value, past: Stack[Value] = None, future: Stack[Value] = None) -> None:
        self.now = now
        self.past = past
        self.future = future

    def then(self, value: Value) -> History[Value]:
        """One more step that can be undone."""
        return History(value, (self.now, self.past))

    def amend(self, value: Value) -> History[Value]:
        """A change that is no step of its own, such as a move of the cursor."""
        return History(value, self.past, self.future)

    def undo(self) -> History[Value]:
        if self.past is None:
            return self
        return History(self.past[0], self.past[1], (self.now, self.future))

    def redo(self) -> History[Value]:
        if self.future is None:
            return self
        return History(self.future[0], (self.now, self.past), self.future[1])
