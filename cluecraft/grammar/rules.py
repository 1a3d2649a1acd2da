"""The rules of fair cluing that apply to any parsed clue, ours or a setter's.

Each check is a small function that yields plain reasons, under the code that `data/rules.tsv`
gives a severity. Those for cues and for indicators have modules of their own.
"""

import re
from collections.abc import Iterator
from itertools import accumulate

from cluecraft.core.answers import Answer
from cluecraft.core.values import Finding, Node
from cluecraft.devices import with_trait
from cluecraft.devices.anagram import unmoved
from cluecraft.devices.base import Trait
from cluecraft.devices.hidden import run_start
from cluecraft.devices.printed import fodder_text, word_ends
from cluecraft.grammar import cue_rules, indicator_rules  # noqa: F401 (they register their rules)
from cluecraft.grammar.reading import CHECKS, rule
from cluecraft.grammar.reading import Reading as Reading
from lexicon.morphology.lemmas import lemma
from lexicon.morphology.roots import joints, share_root
from lexicon.morphology.words import spellings
from lexicon.spelling import letters_of

MAX_PIECES = 4
MAX_NESTING = 2

_ARTICLE_AND_WORD = re.compile(r"(?<![^\s\"“‘(\[])(an?) ([^\W\d_][\w-]*)", re.IGNORECASE)
_VOWEL_SOUND = re.compile(
    r"(?!uni[^nmd]|unanim|u[bgkrstv][aeiou]|ukr|eu|ew|one\b|once|ouija)[aeiou]"
    r"|h(our|onest|onou?r|eir)"
)
_EITHER_ARTICLE = re.compile(r"historic|hotel")
_LETTER_A = re.compile(r"A (is|(and|or) [A-Z])\b")


def findings(reading: Reading) -> list[Finding]:
    """Every rule that the reading breaks, at the severity that the house style gives it."""
    severities = reading.vocabulary.style.severities
    return [
        Finding(code, severities[code], message)
        for code, check in CHECKS.items()
        if severities[code] != "off"
        for message in check(reading)
    ]


@rule("answer-in-clue")
def _answer_in_clue(reading: Reading) -> Iterator[str]:
    return giveaways(reading.clue.text, reading.answer)


def giveaways(text: str, answer: Answer) -> Iterator[str]:
    """Each place where the answer, in any inflection, is printed."""
    words = re.findall(r"[\w'’]+", text.lower())
    wanted = [lemma(word) for word in re.findall(r"[\w'’]+", answer.text.lower())]
    lemmas = [lemma(re.sub("['’]s$", "", word)) for word in words]
    for start, word in enumerate(words):
        # "Used to be" is a fair way to say WAS.
        inflected = lemmas[start : start + len(wanted)] == wanted and wanted != ["be"]
        if inflected or letters_of(word) == answer.letters:
            yield f"{' '.join(words[start : start + len(wanted)])!r} gives the answer away"


@rule("same-root")
def _same_root(reading: Reading) -> Iterator[str]:
    answer, clue = reading.answer.text.lower(), reading.clue
    if share_root(clue.definition, answer):
        yield f"the definition {clue.definition!r} shares a root with the answer"
    for leaf in clue.rubric.leaves():
        if leaf.cue and share_root(leaf.cue, answer):
            yield f"{leaf.cue!r} shares a root with the answer"
        elif leaf.device == "synonym" and leaf.cue and share_root(leaf.cue, leaf.letters.lower()):
            yield f"{leaf.cue!r} shares a root with {leaf.letters}"
        elif leaf is not clue.rubric and is_root_of(leaf, reading.answer):
            yield f"{leaf.letters} shares a root with the answer"


def is_root_of(piece: Node, answer: Answer) -> bool:
    """Whether a piece is the answer's own root or one of its words, as TEACH is in TEACHER."""
    solid, whole = piece.letters.lower(), answer.text.lower()
    if piece.device == "literal" or piece.letters == answer.letters:
        return False
    if len(solid) <= 2:
        return whole.isalpha() and share_root(solid, whole)  # OX in OXEN, but not X in X-RAY.
    # MOTHERSINLAW shows its roots only with its word breaks.
    phrases = [text for text in spellings(piece.letters)[:1] if not text.isalpha()]
    return any(share_root(text, whole) for text in (solid, *phrases))


@rule("own-joints")
def _own_joints(reading: Reading) -> Iterator[str]:
    if splits_at_joints(reading.clue.rubric, reading.answer):
        yield "the pieces meet only where the answer's own parts do"


def splits_at_joints(rubric: Node, answer: Answer) -> bool:
    if rubric.device not in with_trait(Trait.JOINS) or any(part.parts for part in rubric.parts):
        return False
    typed = accumulate(map(int, re.findall(r"\d+", answer.enumeration)))
    cuts = accumulate(len(part.letters) for part in rubric.parts[:-1])
    return set(cuts) <= {*typed, *joints(answer.letters)}


def _hidden_runs(reading: Reading) -> Iterator[tuple[Node, int, int, list[int]]]:
    """Each hidden run, with where it starts and ends and where its fodder's words end."""
    for node in reading.nodes(Trait.HIDES):
        ends = word_ends(fodder_text(node.parts[0]))
        yield node, run_start(node), run_start(node) + len(node.letters), ends


@rule("hidden-edge")
def _hidden_edge(reading: Reading) -> Iterator[str]:
    for node, start, end, ends in _hidden_runs(reading):
        if start == 0 or end == ends[-1]:
            yield f"{node.letters} touches an end of {node.parts[0].cue!r}"


@rule("hidden-idle-word")
def _hidden_idle_word(reading: Reading) -> Iterator[str]:
    for node, start, end, ends in _hidden_runs(reading):
        if len(ends) > 1 and (start >= ends[0] or end <= ends[-2]):
            yield f"a word of {node.parts[0].cue!r} gives no letter to {node.letters}"


@rule("hidden-one-word")
def _hidden_one_word(reading: Reading) -> Iterator[str]:
    for node, start, end, ends in _hidden_runs(reading):
        if not any(start < word_end < end for word_end in ends):
            yield f"{node.letters} lies within one word"


@rule("weak-anagram")
def _weak_anagram(reading: Reading) -> Iterator[str]:
    for node in reading.nodes(Trait.SHUFFLES):
        fodder = "".join(part.letters for part in node.parts)
        if len(fodder) > 3 and unmoved(fodder, node.letters) > 0.5:
            yield f"most letters of {fodder} stay together in {node.letters}"


@rule("two-answers")
def _two_answers(reading: Reading) -> Iterator[str]:
    rubric = reading.clue.rubric
    roles = [span.role for span in reading.clue.spans]
    if (
        rubric.device in with_trait(Trait.UNDOES_ITSELF)
        and len(roles) == 3
        and roles[1] == "indicator"
        and rubric.parts[0].device == "synonym"
        and len(rubric.parts[0].letters) == len(rubric.letters)
    ):
        yield f"{rubric.indicator!r} could act on either half, giving {rubric.parts[0].letters}"


@rule("too-complex")
def _too_complex(reading: Reading) -> Iterator[str]:
    return complexities(reading.clue.rubric)


def complexities(rubric: Node) -> Iterator[str]:
    if (pieces := len(rubric.leaves())) > MAX_PIECES:
        yield f"there are {pieces} pieces"
    if (depth := max(len(path) for path, _ in rubric.walk())) > MAX_NESTING:
        yield f"devices are nested {depth} deep"
    if "111" in "".join("1" if len(leaf.letters) == 1 else "-" for leaf in rubric.leaves()):
        yield "three single letters come in a row"


@rule("article-agreement")
def _article_agreement(reading: Reading) -> Iterator[str]:
    text = reading.clue.text
    for match in _ARTICLE_AND_WORD.finditer(text):
        article, word = match.groups()
        if _takes_either(word) or (article == "A" and (match.start() > 1 or _LETTER_A.match(text))):
            continue  # A capital A inside a clue is a letter, as it is in "A and E".
        if (article.lower() == "an") != bool(_VOWEL_SOUND.match(letters_of(word).lower())):
            yield f"{article!r} does not agree with {word!r}"


def _takes_either(word: str) -> bool:
    """Initials are said by their names, as in "an x-ray", and some say "an hotel"."""
    initials = len(word.partition("-")[0]) == 1 or word[:2].isupper()
    return initials or bool(_EITHER_ARTICLE.match(word.lower()))
