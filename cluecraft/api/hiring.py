"""The writer of `generate` and `puzzle draft`."""

from importlib.util import find_spec
from typing import TYPE_CHECKING

from cluecraft.api.door import gathered, writer_endpoint
from cluecraft.context import Context
from cluecraft.core.errors import CluecraftError, InputError
from cluecraft.settings.values import Settings

if TYPE_CHECKING:
    from cluecraft.assistant.writer import Writer

MAX_MODEL_NAME = 200


def hired(context: Context, model: str) -> "Writer":
    """A writer that has yet to send anything."""
    name = model.strip() if isinstance(model, str) else ""
    if not (0 < len(name) <= MAX_MODEL_NAME and name.isprintable()):
        raise InputError("the writer must be the name of a model, as its endpoint knows it")
    require_extra("openai", "a writer")
    endpoint = writer_endpoint(context.settings)
    from cluecraft.assistant.writer import Writer

    return Writer(context, name, endpoint)


def what_is_sent(model: str, settings: Settings | None = None) -> str:
    """A line for the setter, before anything is sent."""
    report = hired(gathered(settings=settings), model).report
    return (
        f"Sending to {report.model} at {report.endpoint}: each answer to be clued, your options "
        "for it, and cluecraft's cues, wordplay and drafts for it."
    )


def require_extra(package: str, what: str) -> None:
    if find_spec(package) is None:
        raise CluecraftError(f"{what} needs an extra: pip install 'cluecraft[assistant]'")
