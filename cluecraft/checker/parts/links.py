"""The words between a definition and its wordplay."""

from cluecraft.checker.basics.agreement import is_participle
from cluecraft.checker.basics.parses import Flaw, Frame
from cluecraft.checker.trust.claims import claimed
from cluecraft.checker.trust.indicators import LIGHT_WORDS
from cluecraft.grammar.indicators import backward_link, links_by_words, may_follow
from cluecraft.grammar.words import Stretch, Words
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.grammar import FUNCTION_WORDS, word_set
from lexicon.morphology.lemmas import lemma

LINK_COST = 0.2
_FAULT_COST = 1.5
_LINKING_WORDS = FUNCTION_WORDS | LIGHT_WORDS | {"here", "there", "such"}
# Log odds, less one for each word: a longer run of small words is likelier to be idle.
_SMALL_WORDS_ODDS = 2.5
_PARTICIPLE_ODDS, _PARTICIPLE_COST = 0.0, 2.0  # For "depicted in".
_OPENING_LINKS = word_set("in from with take get use see find add put")


def as_link(words: Words, stretch: Stretch, first: str, vocabulary: Vocabulary) -> Frame | None:
    """The words as a link after what comes `first`, if they could be one."""
    table, text = links_by_words(vocabulary), words.phrase(*stretch)
    keys = words.keys[stretch.start : stretch.end]
    if any(may_follow(link, first) for link in table.get(keys, ())):
        return Frame(stretch, -LINK_COST)
    # Small words beside a link do not turn it round: "over from".
    cores = [text] if keys in table or not _LINKING_WORDS.issuperset(keys) else keys
    if reason := next(filter(None, (backward_link(c, first, vocabulary) for c in cores)), None):
        return Frame(stretch, -_FAULT_COST, (Flaw("backward-link", reason),))
    if keys in table or all(could_link(key, vocabulary) for key in keys):
        flaw = claimed("link", text, "link", _SMALL_WORDS_ODDS - len(keys))
        return Frame(stretch, -LINK_COST - len(keys) / 2, (flaw,), doubtful=True)
    if len(keys) == 2 and is_participle(keys[0]) and keys[1] in ("in", "by", "as", "from"):
        flaw = claimed("link", text, "link", _PARTICIPLE_ODDS)
        return Frame(stretch, -_PARTICIPLE_COST, (flaw,), doubtful=True)
    return None


def as_opening_link(words: Words, definition: Stretch) -> Frame | None:
    """A link may open the clue instead: "In small room, old instrument"."""
    if definition.start < 2 or definition.end < len(words) or words.keys[0] not in _OPENING_LINKS:
        return None
    flaw = claimed("link", words.phrase(0, 1), "link", _SMALL_WORDS_ODDS - 2)
    return Frame(Stretch(0, 1), -_PARTICIPLE_COST, (flaw,), doubtful=True)


def could_link(word: str, vocabulary: Vocabulary) -> bool:
    table, base = links_by_words(vocabulary), lemma(word)
    return word in _LINKING_WORDS or (
        len(word) > 2 and any(k in table for k in ((word,), (base + "s",), ("to", base)))
    )
