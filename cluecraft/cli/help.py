"""How a command's help is laid out."""

from typing import Any

from typer.core import TyperArgument, TyperCommand


class PlainCommand(TyperCommand):
    """Shows arguments as they are typed, without the names of their Python types."""

    def get_short_help_str(self, limit: int = 0) -> str:
        """The first paragraph, to be wrapped in a narrow terminal and not cut off."""
        return " ".join((self.help or "").partition("\n\n")[0].split())

    def collect_usage_pieces(self, ctx: Any) -> list[str]:
        return ["[OPTIONS]", *(str(argument.metavar) for argument in self._arguments())]

    def format_options(self, ctx: Any, formatter: Any) -> None:
        arguments = [(each.metavar, each.help) for each in self._arguments() if each.help]
        options = (each for each in self.get_params(ctx) if not isinstance(each, TyperArgument))
        records = [record for each in options if (record := each.get_help_record(ctx))]
        for heading, rows in (("Arguments", arguments), ("Options", records)):
            if rows:
                with formatter.section(heading):
                    formatter.write_dl(rows)

    def _arguments(self) -> list[TyperArgument]:
        return [each for each in self.params if isinstance(each, TyperArgument)]
