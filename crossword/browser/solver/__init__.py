"""Solving a crossword."""
