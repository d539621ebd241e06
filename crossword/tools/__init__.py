"""The command line and the site builder. Runs under CPython only."""
