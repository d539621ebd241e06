"""Scripts that generate the data that Crossword ships."""
