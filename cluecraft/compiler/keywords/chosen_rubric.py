"""The rubric that the setter chose, with the fodder, cues and definition that came with it."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import islice

from cluecraft.compiler.keywords.expansions import Expander, Expansion
from cluecraft.compiler.keywords.wordings import Pool, Wording, carrying_words
from cluecraft.compiler.request import Request
from cluecraft.compiler.rubrics.gaps import completions
from cluecraft.compiler.rubrics.notation import Notation, notation_of, read_notation
from cluecraft.compiler.rubrics.own_fodder import refiller, spelt
from cluecraft.compiler.rubrics.search import RubricSearch, skeleton
from cluecraft.core.answers import parse_answer
from cluecraft.core.errors import InputError
from cluecraft.core.letters import difference, spare_and_lacking
from cluecraft.core.limits import checked_limit
from cluecraft.core.values import Clue, KeywordSet, Node
from cluecraft.devices import device_costs, devices
from cluecraft.devices.anagram import Anagram
from cluecraft.devices.base import Way
from cluecraft.devices.printed import literal
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.spelling import letters_of, words_of

RubricChoice = Node | KeywordSet | Clue | str | int

# How far down the list of rubrics one chosen by its notation may lie.
_NAMED_RUBRICS = 500
_EXPANDED = 100  # Completions, the cheapest.


@dataclass(frozen=True)
class Choice:
    """A rubric by its number in the list, or else by its notation."""

    number: int = 0
    notation: Notation = Notation("")  # noqa: RUF009 (it is frozen)
    definition: str | None = None

    def unknown_cues(self, vocabulary: Vocabulary) -> dict[str, str]:
        """The cues that are the setter's own, and so are taken on trust as `--cue` is."""
        cues = self.notation.cues
        return {piece: cue for piece, cue in cues if piece not in vocabulary.cued_by(cue)}


def read_choice(rubric: RubricChoice) -> Choice:
    if isinstance(rubric, KeywordSet | Clue):
        return Choice(0, notation_of(rubric.rubric, keep_cues=True), rubric.definition)
    if isinstance(rubric, Node):
        return Choice(0, notation_of(rubric, keep_cues=False))
    if isinstance(rubric, str) and not (notation := read_notation(rubric)).text.isdecimal():
        return Choice(0, notation)
    number = int(rubric) if isinstance(rubric, str) else rubric
    return Choice(checked_limit(number, "the rubric's number"))


def chosen_ways(request: Request, choice: Choice) -> list[Way]:
    """The one rubric that was named, or all the completions of one with a gap."""
    if choice.notation.gaps:
        return completions(request, choice.notation)
    return [_named_way(request, choice)]


def why_no_completion(request: Request, notation: Notation) -> str:
    pieces = filter(None, (letters_of(term) for term in notation.terms() if term.isalpha()))
    known, own = request.vocabulary.piece_costs, request.fixed_cues
    if unknown := [piece for piece in pieces if piece not in known and piece not in own]:
        return f"the lexicon has no cue for {unknown[0]}; give one with --cue {unknown[0]}=TEXT"
    narrowed = "" if request.devices >= devices().keys() else " under this --device"
    return f"nothing fair completes {notation.text!r} to spell {request.answer.text}{narrowed}"


def _named_way(request: Request, choice: Choice) -> Way:
    # The list that the setter saw knew nothing of the choices made since.
    listed = replace(request, definition=None, fixed_cues={})
    if choice.number:
        ways = RubricSearch(listed, choice.number).ranked()
        if not (way := next(islice(ways, choice.number - 1, None), None)):
            raise InputError(f"{request.answer.text} has no rubric {choice.number}; see `rubrics`")
    elif fodder := choice.notation.anagram_fodder():
        way = _own_anagram(listed, choice.notation, fodder)
    else:
        way = _found(request, listed, choice.notation)
    if missing := request.fixed_cues.keys() - {leaf.letters for leaf in way[1].leaves()}:
        raise InputError(f"the rubric {way[1]} has no piece {min(missing)}")
    return way


def chosen_expansions(request: Request, choice: Choice, limit: int) -> list[Expansion]:
    """The chosen rubric's expansions, with each slot held to the wording that came with it."""
    ways = chosen_ways(request, choice)
    found = _expanded(request, ways, choice.notation, limit)
    if not (choice.notation.cues or choice.definition):
        return [*islice(found, _EXPANDED)]
    return [_held(each, request, choice) for each in islice(found, _EXPANDED if ways[1:] else 1)]


def _expanded(
    request: Request, ways: list[Way], notation: Notation, limit: int
) -> Iterator[Expansion]:
    """Fodder stays as it is, unless all of it lies in gaps and so is only an example."""
    search = RubricSearch(request, limit)
    kept, free = Expander(request, search, chosen=True), Expander(request, search)
    seen = set()
    for way in ways:
        has_fodder = any(leaf.device == "literal" for leaf in way[1].leaves())
        if not (has_fodder and notation.gaps) or notation.has_fodder:
            yield from kept.expansions([way], 1)
        elif (shape := skeleton(way[1])) not in seen:
            seen.add(shape)
            yield from free.expansions([way], 1)


def _held(expansion: Expansion, request: Request, choice: Choice) -> Expansion:
    nodes = dict(expansion.rubric.walk())
    pools = dict(expansion.pools)
    free = [path for path, pool in pools.items() if pool.role == "cue"]
    # A small word that stands for itself is printed, but fills a cue's slot.
    printed = {letters_of(text): text for text in choice.notation.printed}
    literals = [item for item in printed.items() if item[0] not in request.fixed_cues]
    for piece, cue in (*choice.notation.cues, *literals):
        if path := next((path for path in free if nodes[path].letters == piece), None):
            free.remove(path)
            pools[path] = _held_to(cue, pools[path], nodes[path].device)
    definitions = expansion.definitions
    if choice.definition:
        definitions = _held_to(choice.definition, definitions, "synonym")
    return replace(expansion, definitions=definitions, pools=pools)


def _held_to(text: str, pool: Pool, device: str) -> Pool:
    """The lexicon's wording is kept where there is one: it knows if a "perhaps" is needed."""
    known = tuple(wording for wording in pool.wordings if wording.text.lower() == text.lower())
    return Pool(pool.role, known[:1] or (Wording(text, 0.0, carrying_words(text), device),))


def _own_anagram(request: Request, notation: Notation, typed: str) -> Way:
    answer, letters = request.answer, parse_answer(typed, "fodder").letters
    if sorted(letters) != sorted(answer.letters):
        slip = spare_and_lacking(*difference(letters, answer.letters))
        raise InputError(f"as fodder for {answer.text}, {typed!r} {slip}")
    if letters == answer.letters:
        raise InputError(f"{typed!r} moves no letter of {answer.text}")
    if Anagram.name not in request.devices:
        raise InputError(f"{notation.text} is an anagram, which --device leaves out")
    # The annotation of "man's" is MANS, so the search's own fodder has the first say.
    searched = request.vocabulary.anagrams(answer.letters, _NAMED_RUBRICS, request.favoured)
    known = (text for text, _ in searched if typed.isupper() and words_of(text) == typed.split())
    text = " ".join(notation.printed) or next(known, None) or spelt(typed, request.vocabulary)
    if request.gives_away(text):
        raise InputError(f"the fodder {text!r} shares a root with {answer.text}, or is banned")
    return device_costs()[Anagram.name][0], Node(Anagram.name, answer.letters, (literal(text),))


def _found(request: Request, listed: Request, notation: Notation) -> Way:
    """The search's rubric with this notation; failing that, one over the pieces that have cues."""
    answer = request.answer
    cued = {**dict(notation.cues), **request.fixed_cues}
    cued.pop(answer.letters, None)
    for searched in (listed, replace(request, fixed_cues=cued)) if cued else (listed,):
        if way := _match(searched, notation):
            return way
    if slip := notation.slip(answer.letters):
        raise InputError(f"{notation.text!r} cannot spell {answer.text}: it {slip}")
    narrowed = "" if request.devices >= devices().keys() else " under this --device"
    raise InputError(
        f"the search offers no rubric {notation.text!r} for {answer.text}{narrowed}; see "
        "`rubrics`, or give a piece that it lacks with --cue PIECE=TEXT"
    )


def _match(request: Request, notation: Notation) -> Way | None:
    """The rubric with this notation as it is listed, or else once it has the setter's fodder."""
    ways = []
    for way in RubricSearch(request, _NAMED_RUBRICS, chosen=True).ranked():
        ways.append(way)
        if notation.names_exactly(way[1]):
            return way
    refilled = refiller(request, notation)
    ways += [(cost, refilled(rubric)) for cost, rubric in ways]
    named = (way for way in ways if notation.names(way[1]))
    return max(named, key=lambda way: notation.names_exactly(way[1]), default=None)
