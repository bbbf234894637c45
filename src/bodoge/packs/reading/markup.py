"""XML from strangers: no entities, and nothing fetched from outside the file."""

from collections.abc import Callable
from typing import NoReturn
from xml.parsers import expat

from bodoge.packs.model.problems import PackError, Place, refusal


def scan_xml(
    name: str,
    xml: bytes | str,
    start: Callable[[str, dict[str, str], int], None],
    text: Callable[[str], None],
    end: Callable[[str], None],
) -> None:
    """Calls `start` with each element's tag, attributes and line; `text`; then `end`."""

    def refuse(*declaration: object) -> NoReturn:
        raise refusal(Place(name), "file.doctype")

    parser = expat.ParserCreate()
    parser.buffer_text = True
    parser.StartDoctypeDeclHandler = refuse
    parser.StartElementHandler = lambda tag, given: start(tag, given, parser.CurrentLineNumber)
    parser.CharacterDataHandler = text
    parser.EndElementHandler = end
    try:
        parser.Parse(xml, True)
    except PackError:
        raise
    except (expat.ExpatError, ValueError, LookupError):
        raise refusal(Place(name), "file.xml", line=parser.CurrentLineNumber) from None
