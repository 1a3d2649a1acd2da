"""What a setter's annotation claims, and whether its letters are the answer's."""

import re
from dataclasses import dataclass

from cluecraft.core.letters import difference, spare_and_lacking
from cluecraft.core.values import Node
from cluecraft.grammar.annotations.blanks import filled, unshuffled
from cluecraft.grammar.annotations.operators import Operator
from cluecraft.grammar.annotations.terms import Item, Term, items_in
from cluecraft.grammar.annotations.working import Working
from cluecraft.vocabulary.bundled import Vocabulary

_MOST_ITEMS = 40
_MOST_BRACKETS = 80
_MOST_LETTERS = 200
_MOST_RUBRICS = 16
# With more words than this, and more letters out, an annotation is prose that has been misread.
_MOST_WORDS, _MOST_OUT = 3, 4

_AND_LIT = re.compile(
    r"[ ,;(\[]*(semi[ -]?)?(&|\band) ?lit\b\.?[)\]]?:?|\ball[ -]in[ -]one\b", re.IGNORECASE
)
_DEFINITIONS = re.compile(r"\b(double|triple|two)[ -]def|^\W*dd\b(?! ?[(+])", re.IGNORECASE)
_NO_WORDPLAY = re.compile(r"\bcryptic def|^\W*cd\W*$", re.IGNORECASE)
# Where a blogger's remarks begin, and where the answer is restated: "... = DIURNAL".
_REMARKS = re.compile(
    r"(?<=[\w)\]*<]{2})\. (?=[A-Z][a-z])|\b(?:Defn?|Definition|Answer):"
    r"| [—–] (?=[‘']?[a-z]+\b[^()]*$)"
)
# A bracket that goes on past its cue may hold more wordplay: "RAMS (forces, raising A)".
_SAYS_MORE = re.compile(r", \S+ \S|[(\[]")


@dataclass(frozen=True)
class Annotation:
    """With no rubric and no fault, the text could not be read."""

    rubrics: tuple[Node, ...] = ()  # Those that it could mean which spell the answer.
    fault: str | None = None  # The step that fails.
    and_lit: bool = False
    cryptic_definition: bool = False
    past_limit: str = ""  # The limit for which it was left unread.


def read_annotation(typed: str, answer: str, vocabulary: Vocabulary) -> Annotation:
    text, and_lit = _AND_LIT.subn(" ", typed)
    if _DEFINITIONS.search(text):
        return Annotation((Node("double-definition", answer, (Node("synonym", answer),)),))
    if _NO_WORDPLAY.search(text):
        return Annotation(cryptic_definition=True)
    if re.search(r'["”] ?[(=].*\bSpooner', text) and not text.lower().startswith("spooner"):
        text = f"Spoonerism of {text}"
    if sum(map(text.count, "([{")) > _MOST_BRACKETS:
        return Annotation(past_limit=f"{_MOST_BRACKETS} brackets")
    if len(re.findall("[A-Z]", text)) > _MOST_LETTERS:
        return Annotation(past_limit=f"{_MOST_LETTERS} capitals")
    items = items_in(_less_the_answer(_REMARKS.split(text)[0], answer))
    everything = _flattened(items)
    if len(everything) > _MOST_ITEMS:
        return Annotation(past_limit=f"{_MOST_ITEMS} pieces and operators")
    working = Working(answer, vocabulary)
    # A piece in another script has no letters.
    meant = [each for each in working.rubrics(items) if all(n.letters for _, n in each.walk())]
    true = list(dict.fromkeys(filter(None, (filled(rubric, answer) for rubric in meant))))
    if true:
        return Annotation(tuple(true[:_MOST_RUBRICS]), and_lit=bool(and_lit))
    # Words that name no device may have said something that would put the letters right.
    worded = any(isinstance(item, Operator) and not item.device for item in everything)
    worded |= any(_SAYS_MORE.search(item.cue) for item in everything if isinstance(item, Term))
    if worded or working.gave_up or not re.search(r"[A-Z]{2}|[+*<\[]", text):
        return Annotation()
    if meant:
        nearest = min(meant, key=lambda rubric: _letters_out(rubric, answer))
        prose = (
            len(re.findall(r"\b[a-z]{2,}", re.sub(r"\([^()]*\)|\[.*?\]", "", text))) > _MOST_WORDS
        )
        if prose and _letters_out(nearest, answer) > _MOST_OUT:
            return Annotation()
        return Annotation(fault=_slip(nearest, answer))
    return Annotation(fault=next(iter(working.failures), None))


def _less_the_answer(text: str, answer: str) -> str:
    spelt = "[ '-]?".join(answer)
    return re.sub(rf"^\s*{spelt}\s*[=:]|(=|→|->|\bgives|\bgiving)\s*{spelt}\b", "", text)


def _flattened(items: tuple[Item, ...]) -> list[Item]:
    inner = (_flattened(item.group) for item in items if isinstance(item, Term))
    return [*items, *(item for group in inner for item in group)]


def _letters_out(rubric: Node, answer: str) -> int:
    return sum(map(len, difference(unshuffled(rubric).letters, answer)))


def _slip(rubric: Node, answer: str) -> str:
    made = unshuffled(rubric).letters
    spare, lacking = difference(made, answer)
    how = spare_and_lacking(spare, lacking)
    if rubric.letters.isascii():
        return f"the parse gives {made} where {answer} is needed: it {how}"
    return f"for the letters of {answer}, the parse {how}"
