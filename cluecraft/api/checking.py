"""The command `check`."""

from cluecraft.api.door import gathered
from cluecraft.checker import verdicts
from cluecraft.checker.report import Checked
from cluecraft.settings.values import Settings


def check(
    clue: str,
    answer: str,
    *,
    definition: str | None = None,
    parse: str | None = None,
    direction: str | None = None,
    style: str | None = None,
    accent: str | None = None,
    settings: Settings | None = None,
) -> Checked:
    """Parse a clue, which may end with its enumeration, and report each rule that it breaks.

    `check("Flat panel damaged (5)", "plane")` is sound, with the reading (PANEL)*.
    Given the setter's own `definition` or `parse`, it proves that reading and looks for no other.
    """
    context = gathered(settings=settings, style=style, accent=accent)
    return verdicts.check(context, clue, answer, direction, definition, parse)
