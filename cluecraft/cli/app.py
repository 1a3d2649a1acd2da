"""The table of commands."""

from importlib import import_module
from typing import Annotated

import typer

import cluecraft
from cluecraft.cli.help import PlainCommand

# Each of these modules has `register(app)`, and imports the library only inside its commands.
_COMMAND_MODULES = (
    "clues",
    "lookups",
    "checking",
    "puzzle",
    "serve",
    "assistant",
    "corpus",
    "settings",
)


def _print_version(asked: bool) -> None:
    if asked:
        print("cluecraft", cluecraft.__version__)
        raise typer.Exit


def _root(
    version: Annotated[
        bool,
        typer.Option("--version", callback=_print_version, is_eager=True, help="Show the version."),
    ] = False,
) -> None:
    """Compile cryptic crossword clues: true wordplay, ranked by word association.

    Start with: cluecraft generate diurnal
    """


def build_app() -> typer.Typer:
    app = typer.Typer(
        callback=_root,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    for name in _COMMAND_MODULES:
        import_module(f"cluecraft.cli.{name}").register(app)
    groups = (group.typer_instance for group in app.registered_groups)
    for group in filter(None, (app, *groups)):
        for command in group.registered_commands:
            command.cls = PlainCommand
    return app
