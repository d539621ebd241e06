"""XML within the limits, without namespaces, and with the entities of HTML."""

import re
from html.entities import html5
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat

from crossword.core.errors import PuzzleError
from crossword.formats.nesting import Nesting

_AMPERSAND = re.compile(r"<!\[CDATA\[.*?(?:\]\]>|\Z)|&(#\w{1,8};|\w{1,32};)?", re.DOTALL)


def parse_xml(text: str) -> Element:
    builder, nesting = TreeBuilder(), Nesting()

    def start(name: str, attributes: dict[str, str]) -> None:
        nesting.enter()
        builder.start(_local(name), attributes)

    def end(name: str) -> None:
        nesting.leave()
        builder.end(_local(name))

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartElementHandler, parser.EndElementHandler = start, end
    parser.CharacterDataHandler = builder.data
    parser.EntityDeclHandler = parser.AttlistDeclHandler = _refuse_declaration
    try:
        parser.Parse(_AMPERSAND.sub(_as_numbers, text.lstrip()), True)
    except expat.ExpatError as error:
        raise PuzzleError(
            f"The file is damaged or cut short: its XML breaks at line {error.lineno}, "
            f"column {error.offset + 1}."
        ) from None
    return builder.close()


def _local(name: str) -> str:
    return name.rpartition(":")[2].lower()


def _refuse_declaration(*_: object) -> None:
    raise PuzzleError(
        "The file declares XML entities or attributes of its own, which could unfold "
        "without limit. Remove its DOCTYPE."
    )


def _as_numbers(found: re.Match[str]) -> str:
    """Real files use &nbsp; and a bare &, neither of which XML allows."""
    name = found[1] or ""
    if found[0].startswith("<") or name.startswith("#"):
        return found[0]
    if name in html5:
        return "".join(f"&#{ord(character)};" for character in html5[name])
    return "&amp;" + name
