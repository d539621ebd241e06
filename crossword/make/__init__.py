"""Generators: autofill, block patterns, word hunts, word searches and free-form layouts."""
