"""Progress and notices, on standard error."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache

from cluecraft.cli.terminal import warn


@cache
def say_when_compiling() -> None:
    import logging

    class Notice(logging.Handler):
        def emit(self, record: logging.LogRecord) -> None:
            warn(record.getMessage())

    logger = logging.getLogger("association")
    logger.addHandler(Notice())
    logger.setLevel(logging.INFO)
    logger.propagate = False


@contextmanager
def progress_bar() -> Iterator[Callable[[str, float], None]]:
    """A bar that follows each stage of the work, and shows only in a terminal."""
    from rich.console import Console
    from rich.progress import BarColumn, Progress, TaskProgressColumn, TextColumn, TimeElapsedColumn

    say_when_compiling()
    console = Console(stderr=True)
    label = TextColumn("{task.description}", markup=False)
    columns = label, BarColumn(), TaskProgressColumn(), TimeElapsedColumn()
    with Progress(
        *columns, console=console, transient=True, disable=not console.is_terminal
    ) as bar:
        task = bar.add_task("Starting", total=1)
        # A task that reaches its total stops its clock, although more stages may follow.
        yield lambda stage, done: bar.update(task, description=stage, completed=min(done, 0.999))
