"""How often the checker reads a clue rightly, and how often it lets a bad one through."""

import argparse
import random
import re
from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from itertools import accumulate
from pathlib import Path
from statistics import median
from time import process_time
from typing import NamedTuple

import cluecraft
from cluecraft.api.door import gathered
from cluecraft.build.published import Row, explained, read_table
from cluecraft.checker.parts.leaves import EXAMPLE_MARKERS
from cluecraft.core.values import Clue, Node
from cluecraft.grammar.annotations.reading import read_annotation
from cluecraft.grammar.annotations.working import TRIMMED
from cluecraft.grammar.words import keys_of
from lexicon.grammar import FUNCTION_WORDS
from lexicon.spelling import letters_of

VERDICTS = ("sound", "plausible", "faulty", "unparsed")
ACCEPTED = VERDICTS[:2]
LABELS = Path(__file__).with_name("labels")
_SMALL_WORDS = FUNCTION_WORDS.union({"'s"}, *EXAMPLE_MARKERS)
_MOVING = ("anagram", "reversal", "container", "homophone", "spoonerism")


class Case(NamedTuple):
    clue: str
    answer: str
    direction: str | None = None
    definition: str = ""
    parse: str = ""


def cases(rows: Sequence[Row], count: int) -> list[Case]:
    directions = {"A": "across", "D": "down"}
    return [
        Case(
            row["clue"],
            row["answer"],
            directions.get(row.get("direction", "")),
            row.get("definition", ""),
            row.get("parse") or row.get("wordplay", ""),
        )
        for row in random.Random(1).sample(rows, min(count, len(rows)))
    ]


def shuffled(real: Sequence[Case]) -> Iterator[Case]:
    """Each clue with the answer of the next clue whose answer is as long, but different."""
    by_length = defaultdict(list)
    for case in real:
        by_length[len(letters_of(case.answer))].append(case)
    for group in by_length.values():
        for case, other in zip(group, [*group[1:], group[0]], strict=True):
            if letters_of(case.answer) != letters_of(other.answer):
                yield case._replace(answer=other.answer)


def generated(real: Sequence[Case]) -> Iterator[Case]:
    for number, case in enumerate(real):
        direction = (None, "across", "down")[number % 3]
        for clue in cluecraft.generate(case.answer, direction=direction):
            yield Case(clue.text, case.answer, direction, clue.definition, clue.annotation)


def has_label(case: Case) -> bool:
    """Whether its parse names pieces to compare. A cryptic definition, or prose, does not."""
    return bool(_labelled(case))


def _labelled(case: Case) -> Sequence[Node]:
    return read_annotation(case.parse, letters_of(case.answer), gathered().vocabulary).rubrics


def is_right(reading: Clue, case: Case) -> bool:
    """Whether a reading has the label's definition, small words aside, and its pieces."""
    definitions = {_content(text) for text in re.split(r"[|/;]", case.definition)}
    if reading.rubric.device == "double-definition":
        halves = {_content(reading.definition), _content(reading.rubric.parts[0].cue or "")}
        twice = any(rubric.device == reading.rubric.device for rubric in _labelled(case))
        return twice and definitions <= halves
    return _content(reading.definition) in definitions and any(
        _same_pieces(reading.rubric, rubric) for rubric in _labelled(case)
    )


def _content(text: str) -> tuple[str, ...]:
    return tuple(key for key in keys_of(text) if key not in _SMALL_WORDS)


def _same_pieces(read: Node, labelled: Node) -> bool:
    """A label may write one piece as two words, so a reading's may be runs of the label's."""
    moves = [
        Counter(n.device for _, n in r.walk() if n.device in _MOVING) for r in (read, labelled)
    ]
    if labelled.device == "double-definition" or moves[0].keys() != moves[1].keys():
        return False
    # "C[onservative]" may be read as an abbreviation, and "T (head of the)" as a selection.
    return any(_are_runs(_pieces(read, whole), _pieces(labelled, whole)) for whole in (True, False))


def _pieces(node: Node, whole: bool = True) -> list[tuple[str, bool]]:
    """The letters of each piece, `whole` or as trimmed, and whether it has a cue of its own."""
    trims = node.device in (TRIMMED, "deletion", "selection", "hidden", "alternation")
    if node.device == "anagram":
        return [("".join(sorted(node.letters)), True)]
    if not node.parts or (trims and not whole):
        return [(node.letters, bool(node.cue) and not node.parts)]
    return [piece for part in node.parts[: 1 if trims else None] for piece in _pieces(part, whole)]


def _are_runs(read: Sequence[tuple[str, bool]], labelled: Sequence[tuple[str, bool]]) -> bool:
    """Whether the letters are the same in the same order, and no cued piece is cut or joined on."""
    if "".join(text for text, _ in read) != "".join(text for text, _ in labelled):
        return False
    return _cuts(labelled, cued_only=True) <= _cuts(read) <= _cuts(labelled)


def _cuts(pieces: Sequence[tuple[str, bool]], cued_only: bool = False) -> set[int]:
    ends = accumulate(len(text) for text, _ in pieces)
    return {end for end, (_, cued) in zip(ends, pieces, strict=True) if cued or not cued_only}


def checked(case: Case, with_parse: bool) -> cluecraft.Checked | None:
    own = {"definition": case.definition, "parse": case.parse} if with_parse else {}
    try:
        return cluecraft.check(case.clue, case.answer, direction=case.direction, **own)
    except cluecraft.InputError:
        return None


def report(name: str, sample: Sequence[Case], with_parse: bool, fair: bool = False) -> None:
    verdicts: Counter[str] = Counter()
    faults: Counter[str] = Counter()
    rights: Counter[bool] = Counter()
    times, labelled, accepted = [], 0, 0
    for case in sample:
        start = process_time()
        result = checked(case, with_parse)
        times.append(1000 * (process_time() - start))
        verdict = result.verdict if result else "unparsed"
        verdicts[verdict] += 1
        if result:
            faults.update({found.code for found in result.findings if found.severity == "error"})
        if fair and has_label(case):
            labelled += 1
            accepted += verdict in ACCEPTED
            rights[verdict in ACCEPTED] += bool(result and result.readings) and is_right(
                result.readings[0], case
            )
    shares = ", ".join(f"{each} {verdicts[each] / len(sample):.1%}" for each in VERDICTS)
    how = "with its parse" if with_parse else "no parse"
    print(f"{name}, {how} ({len(sample)}): {shares}; median {median(times):.0f} ms")
    if labelled and not with_parse:
        print(
            f"  of {labelled} with pieces to compare, the first reading is right for "
            f"{rights.total() / labelled:.1%}; of the {accepted} accepted, for "
            f"{rights[True] / max(accepted, 1):.1%}"
        )
    print("  faults:", ", ".join(f"{code} {n}" for code, n in faults.most_common()) or "none")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--shared", type=Path, help="the folder that holds clues/")
    parser.add_argument("--part", choices=["aside", "tuning"], default="aside")
    parser.add_argument("--clues", type=int, default=1000, help="most published clues")
    parser.add_argument("--answers", type=int, default=300, help="answers to generate clues for")
    parser.add_argument("--sets", default="checker", help="how the files in labels/ begin")
    arguments = parser.parse_args()
    for kind in ("fair", "junk", "slips"):
        path = LABELS / f"{arguments.sets}-{kind}.tsv"
        if not path.exists():
            print(f"{path.name} is missing")
            continue
        written = cases(read_table(path), 10_000)
        for with_parse in (False, True):
            report(f"model-written {kind}", written, with_parse, fair=kind == "fair")
    if arguments.shared:
        rows = explained(arguments.shared / "clues", "annotated.tsv", arguments.part)
        published = cases(rows, arguments.clues)
        report("published", published, with_parse=False, fair=True)
        report("published", published, with_parse=True)
        report("published, answers shuffled", [*shuffled(published)], with_parse=False)
        if ours := [*generated(published[: arguments.answers])]:
            report("generated", ours, with_parse=False)
            report("generated", ours, with_parse=True)


if __name__ == "__main__":
    main()
