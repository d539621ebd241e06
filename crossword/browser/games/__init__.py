"""Word hunts, word searches, and puzzles made from a list."""
