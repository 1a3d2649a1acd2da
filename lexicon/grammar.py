"""The closed classes of English, and which word of a phrase bears its inflection."""

import re
from collections.abc import Sequence


def word_set(text: str) -> frozenset[str]:
    return frozenset(text.split())


ARTICLES = word_set("a an the")
DETERMINERS = ARTICLES | word_set("my your his our their")
PREPOSITIONS = word_set("""
    about above across after against along among around as at before behind below beneath beside
    between beyond by de down during for from in inside into like near of off on onto out outside
    over per round than through throughout to towards toward under until up upon via with within
    without""")
PARTICLES = word_set("""
    about across along apart around aside away back by down forth forward in off on out over round
    through together under up""")
RELATIVES = word_set("that who whom whose which where when what")
PRONOUNS = word_set("""
    i me my mine we us our ours you your yours he him his she her hers it its they them their theirs
    one one's oneself itself someone someone's somebody something this these those""")
AUXILIARIES = word_set("""
    am are be been being is was were do does did has have had can could may might must shall should
    will would""")
CONJUNCTIONS = word_set("and or but nor if so")
FUNCTION_WORDS = (
    ARTICLES | PREPOSITIONS | RELATIVES | PRONOUNS | AUXILIARIES | CONJUNCTIONS | {"not", "no"}
)
# These qualify only an adjective or an adverb.
INTENSIFIERS = word_set("""
    awfully dreadfully exceedingly extraordinarily extremely frightfully horribly terribly very""")
# These leave the meaning of what they qualify much as it was.
HEDGES = INTENSIFIERS | {"possibly", "perhaps", "maybe", "somewhat", "sort of", "kind of", "a bit"}

_ENDS_NOUN = PREPOSITIONS | RELATIVES
_PARTICIPLE = re.compile(r".{2,}[^e]ed|used|made|worn|held|kept|found|given|taken|paid|sold|put")
_TRAILING_PARTICIPLE = re.compile(r".{3,}ing")


def head_position(words: Sequence[str], pos: str) -> int:
    """The index of a phrase's head: "source" in "source of coffee", "give" in "give up"."""
    if len(words) == 1:
        return 0
    if pos == "v":
        adverb = words[0] == "not" or (words[0].endswith("ly") and not _is_verb_in_ly(words[0]))
        return int(adverb)
    for at, word in enumerate(words[1:], 1):
        follows_head = word in _ENDS_NOUN and (at + 1 < len(words) or pos != "n")
        if follows_head or word in ARTICLES:
            before = words[at - 1]
            modifies = _PARTICIPLE.fullmatch(before) or (
                word != "of" and _TRAILING_PARTICIPLE.fullmatch(before)
            )
            return at - 2 if at > 1 and pos == "n" and modifies else at - 1
    return len(words) - 1


def _is_verb_in_ly(word: str) -> bool:
    return bool(re.fullmatch(r"(re|ap|sup|com|im|multi)?ply|(re|f)ly|(r|t|d|s)?ally|.ully", word))
