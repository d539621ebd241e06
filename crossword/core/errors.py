"""The product's one error type."""


class PuzzleError(ValueError):
    """Input that cannot be used. The message names the cause and the place, for a person."""
