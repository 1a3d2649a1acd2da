"""How much risk of offence a clue may carry. docs/decency.md gives the reasons."""

import re
from collections.abc import Iterable
from math import log
from typing import NamedTuple

from cluecraft.compiler.request import Request
from cluecraft.compiler.surface.drafts import Draft
from cluecraft.critic.vetting import vetter
from cluecraft.settings.styles import OWN


class _Standard(NamedTuple):
    """A risk is the chance that an editor would query a clue."""

    free: float  # A risk that costs nothing.
    weight: float  # Of each nat above that.
    limit: float


_ORDINARY, _TOUCHY = _Standard(0.01, 1.0, 0.06), _Standard(0.002, 2.5, 0.006)
# The lenient limits. A setter who gives a definition has asked for the best that there is.
_LENIENT, _DEFINED = 0.15, 0.3


class Tact:
    """`lenient` is for a clue that is worth some risk: one of very few, or the writer's."""

    def __init__(self, request: Request, lenient: bool = False) -> None:
        self._answer = request.spelt.text
        self._own = [*filter(None, (request.definition, *request.fixed_cues.values()))]
        self._own += request.wanted
        self._standard = _TOUCHY if request.screen.is_touchy else _ORDINARY
        lenient_limit = _DEFINED if request.definition else _LENIENT
        self.limit = lenient_limit if lenient else self._standard.limit

    def cost(self, draft: Draft) -> float | None:
        """The value of the feature `risk`, or None if the draft is refused."""
        risk, (free, weight, _) = self.risk(draft), self._standard
        return None if risk > self.limit else weight * log(max(risk / free, 1.0))

    def risk(self, draft: Draft) -> float:
        cues = (slot.wording.cue for slot in draft.slots)
        return self._risk(draft.text, (cue.text for cue in cues if cue and cue.relation == OWN))

    def refuses(self, text: str) -> bool:
        return self._risk(text) > self.limit

    def _risk(self, text: str, own_cues: Iterable[str] = ()) -> float:
        for own in (*self._own, *own_cues):  # The setter's words are not held against a clue.
            text = re.sub(rf"(?<!\w){re.escape(own)}(?!\w)", "this", text, flags=re.IGNORECASE)
        return vetter().risk(self._answer, text)
