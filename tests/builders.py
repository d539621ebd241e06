"""Small puzzles for the tests that run under both interpreters."""

from crossword.core.numbering import from_rows

_MARKS = {"#": "■", ".": ""}


def rows_of(picture):
    """Rows are set apart by spaces, with # for a block and . for an empty cell."""
    return [[_MARKS.get(mark, mark) for mark in row] for row in picture.split()]


def puzzle_of(picture, **texts):
    """`texts` gives clues by direction and number: a1="Pet", d2="Rug"."""
    puzzle = from_rows(rows_of(picture))
    clues = [clue.replace(text=texts.get(short_name(clue), "")) for clue in puzzle.clues]
    return puzzle.replace(clues=tuple(clues))


def short_name(clue):
    return clue.direction[0] + clue.label


def changed(puzzle, index, **features):
    return puzzle.with_cells({index: puzzle.cells[index].replace(**features)})


def letters_of(picture):
    return [cell if cell != "■" else "" for row in rows_of(picture) for cell in row]


def picture_of(puzzle, letters):
    marks = [(a or ".") if cell.kind == "open" else "#" for cell, a in zip(puzzle.cells, letters)]
    starts = range(0, len(marks), puzzle.width)
    return " ".join("".join(marks[start : start + puzzle.width]) for start in starts)


def cursor_at(slot_map, place):
    """`place` is a direction's initial and a cell: "a0", "d5"."""
    return slot_map.at(int(place[1:]), "across" if place[0] == "a" else "down")


def place_of(cursor):
    return f"{cursor.direction[0]}{cursor.cell}"


def mutations(value):
    """Copies of a JSON value, each with one part removed or replaced by something unfit."""
    yield from (None, True, -1, 0, 7, 10**30, 1.5, "", "x", "é😀", [], [[]], [-1], ["x"], {})
    if isinstance(value, dict):
        for key in sorted(value):
            yield {name: part for name, part in value.items() if name != key}
            for part in mutations(value[key]):
                yield dict(list(value.items()) + [(key, part)])
    elif isinstance(value, list):
        yield value + value
        for index in range(len(value)):
            yield value[:index] + value[index + 1 :]
            for part in mutations(value[index]):
                yield value[:index] + [part] + value[index + 1 :]
