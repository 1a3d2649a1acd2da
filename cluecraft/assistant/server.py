"""The Model Context Protocol server: the tools, and a prompt that teaches their use."""

from collections.abc import Callable
from functools import wraps
from importlib.metadata import version

from mcp.server.mcpserver import MCPServer
from mcp.server.mcpserver.exceptions import ToolError
from mcp.types import ToolAnnotations

from cluecraft.assistant import craft
from cluecraft.assistant.tools import NAMES, Library, Tools
from cluecraft.core.errors import CluecraftError

_HARMLESS = ToolAnnotations(read_only_hint=True, idempotent_hint=True, open_world_hint=False)


def build_server(library: Library) -> MCPServer[None]:
    server: MCPServer[None] = MCPServer(
        "cluecraft", instructions=craft.LOOP, version=version("cluecraft"), log_level=None
    )
    tools = Tools(library)
    for name in NAMES:
        tool = getattr(tools, name)
        server.add_tool(
            _explaining(tool),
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


def _explaining(tool: Callable[..., str]) -> Callable[..., str]:
    """The SDK hides the message of any error but its own."""

    @wraps(tool)
    def called(**arguments: object) -> str:
        try:
            return tool(**arguments)
        except CluecraftError as error:
            raise ToolError(str(error)) from error

    return called
