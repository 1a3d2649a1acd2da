"""XML elements that know where they lie in the text, so that one can be changed alone."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass, field
from html import escape, unescape
from xml.parsers import expat

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.source import Edit, spliced
from cluecraft.puzzles.limits import MAX_ELEMENTS, MAX_NESTING, within
from cluecraft.puzzles.notation import PICTURE

_TAG = re.compile(r"""<(?:[^>"']++|"[^"]*+"|'[^']*+')*+>""")
_ATTRIBUTE = re.compile(r"""\s([^\s=]++)\s*+=\s*+("[^"]*+"|'[^']*+')""")


@dataclass(eq=False)
class Element:
    qualified_name: str
    attributes: dict[str, str]
    start: int
    content_start: int
    content_end: int = 0
    end: int = 0
    content: list["Element | str"] = field(default_factory=list)

    @property
    def name(self) -> str:
        return self.qualified_name.rpartition(":")[2]

    @property
    def prefix(self) -> str:
        return self.qualified_name.removesuffix(self.name)

    @property
    def text(self) -> str:
        if self.name in ("br", "img"):
            return " " if self.name == "br" else f" {PICTURE} "
        return "".join(part if isinstance(part, str) else part.text for part in self.content)

    @property
    def shown(self) -> str:
        """Its text on one line. Markup has been read already, so what looks like it is text."""
        return " ".join(self.text.split())

    def all(self, name: str) -> Iterator["Element"]:
        """The elements of that name below this one."""
        for part in self.content:
            if isinstance(part, Element):
                yield from [part] if part.name == name else part.all(name)

    def first(self, name: str) -> "Element | None":
        return next(self.all(name), None)


def parse(text: str) -> Element:
    """The document, as the parent of its root. No entity is expanded and nothing is fetched."""
    lead = len(text) - len(text.lstrip())
    content = text[lead:].encode()
    parser = expat.ParserCreate("utf-8")
    # With this, HTML's entities, which some tools write, are reported instead of refused.
    parser.UseForeignDTD(True)
    parser.buffer_text = True
    open_elements = [Element("", {}, 0, 0)]
    count, bytes_read, characters_read = 0, 0, lead

    def tag_here() -> tuple[int, int]:
        nonlocal bytes_read, characters_read
        characters_read += len(content[bytes_read : parser.CurrentByteIndex].decode())
        bytes_read = parser.CurrentByteIndex
        tag = _TAG.match(text, characters_read)
        assert tag
        return tag.span()

    def opened(name: str, attributes: dict[str, str]) -> None:
        nonlocal count
        count += 1
        within(count, MAX_ELEMENTS, "XML elements")
        within(len(open_elements), MAX_NESTING, "levels of nesting")
        element = Element(name, attributes, *tag_here())
        open_elements[-1].content.append(element)
        open_elements.append(element)

    def closed(name: str) -> None:
        element = open_elements.pop()
        if text.endswith("/>", 0, element.content_start):
            element.content_end = element.end = element.content_start
        else:
            element.content_end, element.end = tag_here()

    def refuse(*declaration: object) -> None:
        raise FileError("its XML declares entities or defaults, which cluecraft does not expand")

    parser.StartElementHandler, parser.EndElementHandler = opened, closed
    parser.CharacterDataHandler = lambda data: open_elements[-1].content.append(data)
    parser.SkippedEntityHandler = lambda name, _: open_elements[-1].content.append(
        unescape(f"&{name};")
    )
    parser.EntityDeclHandler = parser.AttlistDeclHandler = refuse
    try:
        parser.Parse(content, True)
    except expat.ExpatError as error:
        raise FileError(f"it is not valid XML: {error}") from error
    return open_elements[0]


def escaped(text: str, quote: bool = False) -> str:
    """In ASCII, which is right whatever encoding the document declares."""
    return escape(text, quote).encode("ascii", "xmlcharrefreplace").decode()


def markup(name: str, attributes: Mapping[str, str], content: str = "") -> str:
    return f"<{name}{_written(attributes)}>{content}</{name}>"


def replaced(text: str, element: Element, attributes: Mapping[str, str], content: str) -> Edit:
    """An edit that sets some of an element's attributes and all of its content."""
    tag = text[element.start : element.content_start].removesuffix(">").removesuffix("/")
    present = [found for found in _ATTRIBUTE.finditer(tag) if found[1] in attributes]
    tag = spliced(
        tag, [Edit(*old.span(), _written({old[1]: attributes[old[1]]})) for old in present]
    )
    added = {name: value for name, value in attributes.items() if name not in element.attributes}
    new = f"{tag}{_written(added)}>{content}</{element.qualified_name}>"
    return Edit(element.start, element.end, new)


def _written(attributes: Mapping[str, str]) -> str:
    return "".join(f' {name}="{escaped(value, True)}"' for name, value in attributes.items())
