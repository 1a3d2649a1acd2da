"""From an analysis to the clue that the setter is shown: its rubric, spans and annotation."""

from collections.abc import Iterator

from cluecraft.checker.basics.parses import Parse
from cluecraft.checker.wholes.analyses import Analysis
from cluecraft.core.values import Clue, Node, Span
from cluecraft.devices import annotate, with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.words import Stretch, Words
from lexicon.morphology.words import spellings
from lexicon.spelling import letters_of


def as_clue(analysis: Analysis) -> Clue:
    words, definition, link = analysis.words, analysis.definition, analysis.link
    spans = [_span("definition", words, definition.stretch)]
    spans += [_span("link", words, link.stretch)] if link else []
    spans += [_span(role, analysis.rest, at) for role, at in roles(analysis.wordplay)]
    rubric = _node(analysis.wordplay, analysis.rest)
    return Clue(
        words.text,
        _as_listed(words, definition.stretch),
        words.phrase(*link.stretch) if link else None,
        annotate(rubric),
        rubric,
        tuple(sorted(spans, key=lambda span: span.start)),
        score=round(analysis.evidence, 2),
    )


def roles(wordplay: Parse) -> Iterator[tuple[str, Stretch]]:
    for parse in wordplay.walk():
        yield from (("indicator", stretch) for stretch in parse.indicators)
        if not parse.parts:
            yield "cue", parse.stretch


def _span(role: str, words: Words, stretch: Stretch) -> Span:
    return Span(role, words.words[stretch.start].start, words.words[stretch.end - 1].end)


def _node(parse: Parse, words: Words) -> Node:
    parts, stretches = _flattened(parse)
    indicator = " ".join(_as_listed(words, stretch) for stretch in sorted(stretches)) or None
    letters = parse.meant or parse.letters
    if parts:
        nodes = tuple(_node(part, words) for part in parts)
        return Node(parse.device, letters, nodes, parse.action, indicator=indicator)
    cue = _as_listed(words, parse.stretch)
    return Node(parse.device, letters, cue=cue, indicator=indicator)


def _flattened(parse: Parse) -> tuple[list[Parse], list[Stretch]]:
    """The chart joins a charade's parts two at a time; a rubric lists them together."""
    parts, indicators = [], list(parse.indicators)
    for part in parse.parts:
        if parse.device == part.device and part.device in with_trait(Trait.JOINS):
            inner_parts, inner_indicators = _flattened(part)
            parts += inner_parts
            indicators += inner_indicators
        else:
            parts.append(part)
    return parts, indicators


def _as_listed(words: Words, stretch: Stretch) -> str:
    """The words as printed, less a capital that only opens the clue."""
    text = " ".join(words.phrase(*stretch).split())
    first = words.phrase(0, 1)
    if stretch.start > 0 or not first.istitle() or first == "I":
        return text
    is_common_word = not {first.lower(), words.keys[0]}.isdisjoint(spellings(letters_of(first)))
    return text[0].lower() + text[1:] if is_common_word else text
