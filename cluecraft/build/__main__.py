"""`python -m cluecraft.build SOURCES [STEP...]` compiles the bundled data in place."""

import argparse
from pathlib import Path

from cluecraft.build.steps import STEPS, run

parser = argparse.ArgumentParser(prog="python -m cluecraft.build", description=__doc__)
parser.add_argument("sources", type=Path, help="the folder that holds corpus/, clues/ and lexical/")
parser.add_argument("steps", nargs="*", help=f"any of {', '.join(STEPS)}; all by default")
arguments = parser.parse_args()
if unknown := set(arguments.steps).difference(STEPS):
    parser.error(f"unknown step {min(unknown)!r}")
for folder in ("corpus", "clues", "lexical"):
    if not (arguments.sources / folder).is_dir():
        parser.error(f"{arguments.sources} has no {folder}/ folder")
run(arguments.steps or STEPS, arguments.sources)
