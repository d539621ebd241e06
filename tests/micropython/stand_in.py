"""As much of pytest as the page's unit tests use. MicroPython imports it as `pytest`."""

import io
import sys


class _Param:
    def __init__(self, *values, id=None):
        self.values = values


class _Parametrized:
    """MicroPython's functions take no attributes, so the cases need a wrapper."""

    def __init__(self, test, names, rows):
        names = names.replace(",", " ").split() if isinstance(names, str) else names
        self.function, inner = _cases_of(test)
        self.cases = []
        for row in rows:
            values = row.values if isinstance(row, _Param) else row if len(names) > 1 else [row]
            self.cases += [dict(list(zip(names, values)) + list(case.items())) for case in inner]


class _Mark:
    micropython = None

    def parametrize(self, names, rows, ids=None):
        return lambda test: _Parametrized(test, names, rows)


class _Raises:
    def __init__(self, kind, match=""):
        self.kind, self.match = kind, match

    def __enter__(self):
        return self

    def __exit__(self, kind, value, traceback):
        assert kind is not None, f"did not raise {self.kind}"
        self.value = value
        return issubclass(kind, self.kind) and self.match in str(value)


mark, param, raises = _Mark(), _Param, _Raises


def run(namespace):
    """The number of cases in a module's namespace, and a report on each that failed."""
    count, failures = 0, []
    for name in sorted(name for name in namespace if name.startswith("test_")):
        function, cases = _cases_of(namespace[name])
        for case in cases:
            count += 1
            try:
                function(**case)
            except Exception as error:
                trace = io.StringIO()
                sys.print_exception(error, trace)
                failures.append(f"{name} {repr(case)[:200]}\n{trace.getvalue()}")
    return count, failures


def _cases_of(test):
    return (test.function, test.cases) if isinstance(test, _Parametrized) else (test, [{}])
