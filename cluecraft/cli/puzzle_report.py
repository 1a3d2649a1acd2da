"""The puzzle commands' results in the terminal."""

from rich.console import Console
from rich.text import Text

from cluecraft.cli.remarks import printable, remarks
from cluecraft.puzzles.results import PuzzleCheck, PuzzleDraft


def show(result: PuzzleDraft | PuzzleCheck) -> None:
    title, items, findings, summary, others = result.report()
    console = Console(highlight=False)
    if title:
        console.print(printable(title, "bold"))
    for label, answer, clue, definition, notes in items:
        text = printable(clue)
        text.stylize("underline", *definition)
        console.print(printable(f"{label} {answer}".strip(), "bold"), text, sep="  ")
        console.print(remarks(notes))
    if others:
        console.print(Text("Not read as answers", "bold"), remarks(others))
    if findings:
        console.print(Text("Whole puzzle", "bold"), remarks(findings))
    console.print(printable(summary), soft_wrap=True)
