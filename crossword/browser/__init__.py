"""The only code that touches the DOM. Runs under MicroPython."""
