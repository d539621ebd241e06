"""MicroPython has no `__future__`, and never evaluates annotations anyway."""

annotations = None
