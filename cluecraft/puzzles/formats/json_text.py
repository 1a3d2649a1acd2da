"""Reading a JSON document, and changing it while keeping the text of all else."""

import json
import re
from collections.abc import Iterator
from typing import Any

from cluecraft.core.errors import FileError
from cluecraft.puzzles.formats.source import Edit, Source, bounded, spliced

_DECODER = json.JSONDecoder(strict=False)
_GAP = re.compile(r"[\s,:]*")
# The first version of ipuz wrapped its JSON in a call.
OPENING = re.compile(r"\s*(?:ipuz\s*\(\s*)?(?=\{)")


class JsonFile:
    def __init__(self, source: Source) -> None:
        self._source = source
        opening = OPENING.match(source.text)
        self._start = opening.end() if opening else 0
        try:
            self.root, self._end = parsed(source.text, self._start)
        except json.JSONDecodeError as error:
            raise FileError(f"it is not valid JSON: {error.msg} (line {error.lineno})") from error
        except (RecursionError, ValueError) as error:
            raise FileError("its JSON is nested too deeply, or has too long a number") from error
        if source.text[self._end :].strip().strip(");"):
            raise FileError("it is not valid JSON: there is more after the puzzle")

    def saying(self, new: Any) -> bytes:
        """The file's content, changed to say that."""
        text = rewritten(self._source.text[self._start : self._end], self.root, new)
        return self._source.edited([Edit(self._start, self._end, text)])


def string(value: object) -> str:
    items = value if isinstance(value, list) else [value]
    text = ",".join(str(item) for item in items if isinstance(item, str | int))
    # JSON can spell half of a surrogate pair, which no encoding can write.
    return bounded(text).encode(errors="replace").decode()


def mapping(value: object) -> dict[str, Any]:
    return value if isinstance(value, dict) else {}


def sequence(value: object) -> list[Any]:
    return value if isinstance(value, list) else []


def parsed(text: str, start: int = 0) -> tuple[Any, int]:
    """The value that starts there, and where it ends."""
    return _DECODER.raw_decode(text, start)


def rewritten(text: str, old: Any, new: Any) -> str:
    """`text`, which says `old`, changed to say `new`. What the two share by identity stays."""
    if new is old:
        return text
    if not (old and type(old) is type(new) and isinstance(old, dict | list)):
        return json.dumps(new)
    spans = list(_spans(text))
    items = [text[start:end] for start, end in spans]
    opening, closing = text[: spans[0][0]], text[spans[-1][1] :]
    comma = f",{opening[1:]}"
    if isinstance(old, dict):
        # Of two members with one key, the last is the one that was read.
        places = {parsed(items[at])[0]: at + 1 for at in range(0, len(items), 2)}
        added = [comma + json.dumps({key: new[key]})[1:-1] for key in new if key not in old]
    elif len(new) == len(old):
        places, added = {at: at for at in range(len(old))}, []
    else:
        kept = dict(zip(map(id, old), items, strict=True))
        return (
            opening + comma.join(kept.get(id(item)) or json.dumps(item) for item in new) + closing
        )
    edits = [
        Edit(*spans[at], rewritten(items[at], old[key], new[key])) for key, at in places.items()
    ]
    return spliced(text, [*edits, Edit(spans[-1][1], spans[-1][1], "".join(added))])


def _spans(text: str) -> Iterator[tuple[int, int]]:
    """Where each item of an array lies, or each key and value of an object."""
    end = 1
    while (gap := _GAP.match(text, end)) and gap.end() < len(text) - 1:
        end = parsed(text, gap.end())[1]
        yield gap.end(), end
