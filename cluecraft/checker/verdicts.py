"""`check`: how a clue works, and what is unfair in it."""

from collections.abc import Iterator
from dataclasses import replace

from cluecraft.checker.accounts import account_of
from cluecraft.checker.basics.enumeration import enumeration_fault
from cluecraft.checker.basics.parses import Flaw
from cluecraft.checker.basics.target import Target
from cluecraft.checker.basics.typed import optional_text, parse_clue
from cluecraft.checker.judging.judge import rated
from cluecraft.checker.parts.scene import Scene
from cluecraft.checker.report import Checked
from cluecraft.context import Context
from cluecraft.core.answers import Answer, chosen_direction, enumeration_of, parse_answer
from cluecraft.core.enumerations import Enumeration
from cluecraft.grammar import rules
from cluecraft.grammar.words import Words

_SEVERITIES = ("error", "warning", "note")


def check(
    context: Context,
    clue: str,
    answer: str,
    direction: str | None = None,
    definition: str | None = None,
    parse: str | None = None,
) -> Checked:
    words, enumeration = parse_clue(clue)
    target = Target(parse_answer(answer), context)
    scene = Scene(words, target, chosen_direction(direction))
    judged, flaws = account_of(
        scene, optional_text(definition, "definition"), optional_text(parse, "parse")
    )
    certain = rated([*_surface_flaws(words, enumeration, target), *flaws], target)
    verdict, found = (judged[0].verdict, judged[0].findings) if judged else ("unparsed", [])
    if any(finding.severity == "error" for finding in certain):
        verdict = "faulty"
    found = list(dict.fromkeys([*certain, *found]))
    mark = round(float(context.critic.marks([words.text])[0]), 2)
    return Checked(
        words.text + (f" ({enumeration})" if enumeration else ""),
        target.answer.text,
        verdict,
        tuple(replace(each.clue, mark=mark) for each in judged),
        tuple(sorted(found, key=lambda finding: _SEVERITIES.index(finding.severity))),
        tuple(judged[0].analysis.claims if judged else ()),
        mark,
    )


def _surface_flaws(words: Words, enumeration: Enumeration | None, target: Target) -> Iterator[Flaw]:
    """The faults that are plain however the clue is read."""
    if enumeration and (reason := enumeration_fault(enumeration, target.answer, target.vocabulary)):
        yield Flaw("wrong-enumeration", reason)
    for answer in _ways_of_writing(target):
        for reason in rules.giveaways(words.text, answer):
            yield Flaw("answer-in-clue", reason)


def _ways_of_writing(target: Target) -> list[Answer]:
    """HASBEEN is also "has-been", but ATONE is a word, and so is not "at one"."""
    known = (
        target.vocabulary.spellings(target.letters) if target.answer.enumeration.isdigit() else ()
    )
    if any(enumeration_of(spelling).isdigit() for spelling in known):
        return [target.answer]
    return [target.answer, *(Answer(text, target.letters, enumeration_of(text)) for text in known)]
