"""The command `mcp`."""

from functools import partial

from cluecraft.api import checking, clues, lookups, scores
from cluecraft.api.door import gathered, in_force
from cluecraft.api.hiring import require_extra
from cluecraft.settings.values import Settings


def mcp(*, settings: Settings | None = None) -> None:
    """Serve the Model Context Protocol on standard input and output, until the input is closed."""
    require_extra("mcp", "the MCP server")
    from cluecraft.assistant.server import build_server
    from cluecraft.assistant.tools import Library

    in_force(settings)  # A mistake in the settings is for the setter to see, not the model.
    commands = (
        *(gathered, clues.rubrics, clues.keywords, clues.generate),
        *(lookups.cues, lookups.indicators, lookups.find),
        *(scores.score, scores.related, checking.check),
    )
    build_server(Library._make(partial(each, settings=settings) for each in commands)).run()
