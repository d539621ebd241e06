"""Filling a crossword grid from a scored word list, and advice for filling one by hand."""

from crossword.make.fill.advice import Advice, Candidate, advise
from crossword.make.fill.plan import FillResult, autofill

__all__ = ["Advice", "Candidate", "FillResult", "advise", "autofill"]
