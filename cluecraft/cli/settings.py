"""The command that shows the settings in force."""

import typer

import cluecraft
from cluecraft.cli import options
from cluecraft.cli.batch import print_json
from cluecraft.cli.terminal import say


def register(app: typer.Typer) -> None:
    app.command()(settings)


def settings(style: options.Style = None, as_json: options.Json = False) -> None:
    """Show the settings, files and plugins in force, and test them."""
    report = cluecraft.settings_in_force(style=style)
    if as_json:
        print_json(report)
        return
    if report.user_file not in report.files:
        say(f"Settings for every folder would go in {report.user_file}")
    for origin in dict.fromkeys(setting.origin for setting in report.settings):
        say(f"{origin}:")
        for setting in report.settings:
            if setting.origin == origin:
                say(f"  {setting.name} = {setting.value}")
