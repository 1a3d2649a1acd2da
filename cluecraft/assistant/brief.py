"""What the writer is told of one answer. This is all of the setter's that is ever sent."""

from collections.abc import Iterable, Iterator, Sequence

from cluecraft.assistant.commission import Commission
from cluecraft.compiler import commands
from cluecraft.compiler.request import Request, content_words
from cluecraft.core.values import Clue, Node
from cluecraft.grammar.rules import is_root_of
from cluecraft.lookups.indicators import indicators_for
from cluecraft.lookups.theming import themed

_DEFINITIONS, _RUBRICS, _KEYWORD_SETS, _DRAFTS = 14, 12, 5, 4
_PIECES, _CUES, _INDICATORS = 14, 6, 7
_JOBS = {
    "anagram": ("anagram", "-"),
    "A around B": ("container", "holds"),
    "A inside B": ("container", "inside"),
    "reversal": ("reversal", "-"),
    "hidden": ("hidden", "-"),
}


def brief(commission: Commission, drafts: Sequence[Clue]) -> str:
    request, best = commission.request, drafts[:_DRAFTS]
    sets = commands.keywords(
        commission.context,
        commission.answer,
        _KEYWORD_SETS,
        rubric=commission.rubric,
        **commission.steering,
    )
    # CLASS + ACT is true, but would only be sent back.
    rubrics = [
        rubric
        for rubric in commission.rubrics(2 * _RUBRICS)
        if not any(is_root_of(piece, request.answer) for piece in rubric.leaves())
    ][:_RUBRICS]
    definitions = [cue.text for cue in request.meanings[:_DEFINITIONS]]
    sections = {
        "Known definitions": [] if commission.definition else [_listed(definitions)],
        "True wordplay": [_listed(map(str, rubrics))],
        "Known cues": _cues(request, [*(clue.rubric for clue in best), *rubrics]),
        "Keyword sets": (f"{each.definition or '?'}: {each.annotation}" for each in sets),
        "Rough drafts, to beat": (f"{clue.text} = {clue.annotation}" for clue in best),
        "Indicators that suit the subject": _indicators(commission),
    }
    opening = f"Answer: {request.answer.text} ({request.answer.enumeration})"
    parts = ["\n".join((opening, *commission.terms()))]
    for title, lines in sections.items():
        if body := "\n".join(lines):
            parts.append(f"{title}:\n{body}")
    parts.append(
        "These are only suggestions: any fair wording will do, within the terms at the top."
    )
    return "\n\n".join(parts)


def _listed(texts: Iterable[str]) -> str:
    return "; ".join(texts)


def _cues(request: Request, rubrics: Sequence[Node]) -> Iterator[str]:
    leaves = (leaf for rubric in rubrics for leaf in rubric.leaves() if leaf.device != "literal")
    # A model knows the cues for single letters.
    pieces = (
        leaf.letters for leaf in leaves if 1 < len(leaf.letters) < len(request.answer.letters)
    )
    for piece in [*dict.fromkeys(pieces)][:_PIECES]:
        cues = (cue.text for cue in request.vocabulary.cues(piece, _CUES))
        if fit := _listed(text for text in cues if not request.gives_away(text)):
            yield f"{piece}: {fit}"


def _indicators(commission: Commission) -> Iterator[str]:
    request = commission.request
    theme = request.theme or commission.context.theme(_subjects(request))
    for name, job in _JOBS.items():
        if job[0] in request.devices:
            side = "between" if job[0] == "container" else None
            fair = indicators_for(request.vocabulary, [job], side, request.direction, False)
            found = [
                each.text
                for each in themed(fair, theme)[: 4 * _INDICATORS]
                if (request.direction or each.direction == "any")
                and not request.gives_away(each.text)
            ]
            yield f"{name}: {_listed(found[:_INDICATORS])}"


def _subjects(request: Request) -> list[str]:
    """With no theme, the picture is likeliest to come from the definition."""
    heads = [*dict.fromkeys(cue.head.lower() for cue in request.meanings if cue.head)][:2]
    single = (head for head in heads if head.isalpha() and content_words(head))
    return [head for head in single if request.associator.related(head, 1)]
