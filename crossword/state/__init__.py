"""Pure transitions for what a person does on a page. Runs under MicroPython too."""
