"""Every example in the manual runs, page by page and in order, and prints what the page shows."""

import re
import shutil
import sys

import pytest
from examples import PAGES, Example, Shell, console_examples, python_examples, refreshed
from staleness import is_current

TEXTS = {page.name: page.read_text(encoding="utf-8") for page in PAGES}
needs_bash = pytest.mark.skipif(not shutil.which("bash"), reason="written for a POSIX shell")


@needs_bash
@pytest.mark.parametrize(
    "page",
    [name for name, text in TEXTS.items() if console_examples(text) or python_examples(text)],
)
def test_examples_run_and_print_what_is_shown(page, tmp_path):
    shell, stale = Shell(tmp_path), []
    for example in console_examples(TEXTS[page]):
        if not example.shown:
            shell.output(example.command)
        elif not is_current(example, shell.output):
            stale.append(example.command)
    shell.output(python_examples(TEXTS[page]), sys.executable)
    assert not stale, "run: python -m tests.examples --refresh"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    targets = re.findall(r"\]\((?!https?:)([^)#]+)", TEXTS[page.name])
    assert [target for target in targets if not (page.parent / target).exists()] == []


@needs_bash
def test_refreshing_rewrites_the_output_that_is_shown_and_nothing_else(tmp_path):
    page = "Text\n```console\n$ echo a > f; echo b\n$ cat f\n{}\n\n$ echo c \\\n d\n{}\n```\nEnd\n"
    assert refreshed(page.format("old\n\nlines", "x"), Shell(tmp_path)) == page.format("a", "c d")


@pytest.mark.parametrize(
    ("output", "current"),
    [
        ("sound  mug 0.42, mark 2.9 of 5", True),
        ("sound  mug 0.44, mark 3.0 of 5", False),
        ("sound  mug 0.41, mark 3.4 of 5", False),
        ("faulty  mug 0.41, mark 3.0 of 5", False),
        ("sound  mug 0.41, mark 3.0 of 5\nnote", False),
    ],
)
def test_only_numbers_may_move_and_not_far(output, current):
    example = Example("cluecraft check", "sound  mug 0.41, mark 3.0 of 5", 0)
    assert is_current(example, lambda _: output) is current


def table(clues, heading="Wordplay", wordplay="(ACT)*"):
    rows = (f"{at:<4}Pet     {wordplay}\n    {clue} (3)\n" for at, clue in enumerate(clues, 1))
    return f"CAT (3)\n#   Clue    {heading}\n────\n{''.join(rows)}"


@pytest.mark.parametrize(
    ("ranking", "change", "current"),
    [
        ("bacdefgh", {}, True),
        ("xyzabcde", {}, True),
        ("axyzuvwt", {}, False),
        ("stuvwxyzabc", {}, False),
        ("ab", {}, False),
        ("abcdefgh", {"heading": "Rubric"}, False),
        ("abcdefgh", {"wordplay": "ACT*"}, False),
    ],
)
def test_clues_may_change_places_but_not_go(ranking, change, current):
    def output_of(command):
        return table(ranking[: int(command.split()[-1])], **change)

    assert is_current(Example("cluecraft generate cat -n 3", table("abc"), 0), output_of) is current
