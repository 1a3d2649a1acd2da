"""The Model Context Protocol server: the tools, and a prompt that teaches their use."""

from collections.abc import Awaitable, Callable
from functools import partial, wraps
from importlib.metadata import version

from anyio import CapacityLimiter, to_thread
from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from cluecraft.assistant import craft
from cluecraft.assistant.tools import NAMES, Library, Tools
from cluecraft.core.errors import CluecraftError

# Threads share one core, so more would only take more memory. Two let a look-up pass a search.
CALLS_AT_ONCE = 2
_HARMLESS = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)


def build_server(library: Library) -> MCPServer[None]:
    server: MCPServer[None] = MCPServer(
        "cluecraft", instructions=craft.LOOP, version=version("cluecraft"), log_level=None
    )
    tools, turns = Tools(library), CapacityLimiter(CALLS_AT_ONCE)
    for name in NAMES:
        tool = getattr(tools, name)
        server.add_tool(
            _in_turn(tool, turns),
            description=" ".join(tool.__doc__.split()),
            annotations=_HARMLESS,
            structured_output=False,  # It would say everything twice.
        )
    server.prompt(title="Write cryptic clues")(write_clues)
    return server


def write_clues(answer: str, theme: str = "") -> str:
    """Write cryptic clues for an answer: look up, write, prove, mend."""
    suiting = f", with surfaces that suit the theme {theme!r}" if theme else ""
    return craft.lesson(f"Write three fine cryptic crossword clues for {answer!r}{suiting}.")


def _in_turn(tool: Callable[..., str], turns: CapacityLimiter) -> Callable[..., Awaitable[str]]:
    @wraps(tool)
    async def called(**arguments: object) -> str:
        try:
            return await to_thread.run_sync(partial(tool, **arguments), limiter=turns)
        except CluecraftError as error:  # The SDK hides the message of any error but its own.
            raise ToolError(str(error)) from error

    return called
