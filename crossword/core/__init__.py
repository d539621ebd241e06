"""The vocabulary and rules that every other part shares. Runs under MicroPython too."""
