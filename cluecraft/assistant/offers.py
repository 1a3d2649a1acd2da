"""The clues in a model's reply, however it has wrapped them."""

import json
import re
from itertools import islice
from typing import NamedTuple

MAX_OFFERS = 8
MAX_REPLY = 20_000  # Characters, after any reasoning. Five clues take under 1,000.
_MAX_OBJECTS = 100
_OPENING = re.compile(r'\{\s*"')
_USUAL_MARK, _TOP_MARK = 3.0, 5.0


class Offer(NamedTuple):
    """A clue as the model gave it. `mark` is the model's own opinion."""

    clue: str
    definition: str
    parse: str
    mark: float = _USUAL_MARK


def without_reasoning(reply: str) -> str:
    """Local reasoning models put their rough work first, between tags."""
    return reply.rpartition("</think>")[2].partition("<think>")[0][:MAX_REPLY]


def offers_in(reply: str) -> list[Offer]:
    """Each whole JSON object that has a clue. One that was cut off is not whole."""
    found = []
    for opening in islice(_OPENING.finditer(reply), _MAX_OBJECTS):
        try:
            value, _ = json.JSONDecoder().raw_decode(reply, opening.start())
        except (ValueError, RecursionError):
            continue
        fields = {name.lower(): each for name, each in value.items()}
        clue, definition, parse = (_text(fields.get(name)) for name in Offer._fields[:3])
        if clue:
            found.append(Offer(clue, definition, parse, _mark(fields.get("mark"))))
    return list(dict.fromkeys(found))[:MAX_OFFERS]


def _text(value: object) -> str:
    return (
        " ".join(value.encode(errors="replace").decode().split()) if isinstance(value, str) else ""
    )


def _mark(value: object) -> float:
    return value if isinstance(value, int | float) and 0 <= value <= _TOP_MARK else _USUAL_MARK
