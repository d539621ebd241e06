"""Finding words on a board: along adjacent cells, or in straight lines."""
