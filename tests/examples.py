"""The examples in the manual. `python -m tests.examples --refresh` rewrites what they print."""

import argparse
import os
import re
import shutil
import subprocess
import sys
import tempfile
from pathlib import Path
from typing import NamedTuple

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
WIDTH = 100
_BLOCK = re.compile(r"^```(console|python)\n(.*?)^```", re.MULTILINE | re.DOTALL)
# A prompt's command runs on over backslashes, and through a here-document.
_PROMPT = re.compile(
    r"^\$ (?P<command>[^\n]*<<\s*'?(\w+)'?[^\n]*\n(?s:.*?)^\2$|(?:.*\\\n)*.*)\n"
    r"(?P<shown>(?:\n*(?!\$ ).+\n)*)",
    re.MULTILINE,
)
_FORCING_COLOUR = ("FORCE_COLOR", "TTY_COMPATIBLE")


class Example(NamedTuple):
    """A command, and the output that its page shows, if any, from `start` on."""

    command: str
    shown: str
    start: int


class Shell:
    """A new user's shell, in a copy of the example files."""

    def __init__(self, scratch):
        self._folder = shutil.copytree(ROOT / "docs" / "examples", scratch / "work")
        self._environment = {k: v for k, v in os.environ.items() if k not in _FORCING_COLOUR} | {
            "CLUECRAFT_HOME": str(scratch / "home"),
            "PATH": f"{Path(sys.executable).parent}{os.pathsep}{os.environ['PATH']}",
            "COLUMNS": str(WIDTH),
            "PYTHONIOENCODING": "utf-8",
        }

    def output(self, command, program="bash"):
        ran = subprocess.run(
            [program, "-c", command],
            cwd=self._folder,
            env=self._environment,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            encoding="utf-8",
        )
        found_a_fault = ran.returncode == 1 and " check " in command and not ran.stderr
        assert ran.returncode == 0 or found_a_fault, f"{command}\n{ran.stderr}"
        return "".join(f"{line.rstrip()}\n" for line in ran.stdout.rstrip().splitlines())


def console_examples(text):
    return [
        Example(prompt["command"], prompt["shown"], prompt.start("shown"))
        for block in _BLOCK.finditer(text)
        if block[1] == "console"
        for prompt in _PROMPT.finditer(text, *block.span(2))
    ]


def python_examples(text):
    """A page's blocks make one program."""
    return "".join(body for language, body in _BLOCK.findall(text) if language == "python")


def refreshed(text, shell):
    """A page with today's output. A command that is shown without any stays so."""
    examples = console_examples(text)
    while examples and not examples[-1].shown:
        examples.pop()
    outputs = [(example, shell.output(example.command)) for example in examples]
    for (_, shown, start), output in reversed(outputs):
        if shown:
            text = text[:start] + output + text[start + len(shown) :]
    return text


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--refresh", action="store_true", required=True)
    parser.add_argument("pages", nargs="*", type=Path, default=PAGES, help="by default, all")
    for page in parser.parse_args().pages:
        text = page.read_text(encoding="utf-8")
        with tempfile.TemporaryDirectory() as scratch:
            fresh = refreshed(text, Shell(Path(scratch)))
        if fresh != text:
            page.write_text(fresh, encoding="utf-8", newline="\n")
            print(f"refreshed {page.name}")


if __name__ == "__main__":
    main()
