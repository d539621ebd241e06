"""Generate the shipped word list from openly licensed packages and the notes in data/."""
