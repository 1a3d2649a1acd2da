"""The signs and words with which an annotation names a device."""

import re
from typing import NamedTuple

PREFIX, POSTFIX, INFIX = "prefix", "postfix", "infix"


class Operator(NamedTuple):
    """An infix has the `actions` of the indicator table; with no device, its meaning is open."""

    place: str
    device: str = ""
    action: str | None = None
    text: str = ""  # As typed.


def _signs(place: str, device: str, action: str | None, pattern: str) -> tuple[str, Operator]:
    return pattern, Operator(place, device, action)


# The first that matches is taken, so a phrase comes before any shorter one that it opens with.
_TABLE = (
    _signs(PREFIX, "anagram", None, r"(an? )?anag(ram)?\.?( of)?"),
    _signs(
        PREFIX, "hidden", None, r"(hidden|concealed|lurking)( word| answer)?( (with)?in)?(?! by)"
    ),
    _signs(PREFIX, "reversal", None, r"(an? )?(reversal|reverse|rev\.?)( of| in)?|reversed in"),
    _signs(PREFIX, "homophone", None, r"(an? )?hom(ophone)?\.?( of| for)?|sound(s|ing) like"),
    _signs(PREFIX, "spoonerism", None, r"(an? )?spooner(ism|'s)?( of| for)?"),
    _signs(PREFIX, "selection", "initials", r"(the )?(initials|(first|initial) letters?) of"),
    _signs(PREFIX, "selection", "finals", r"(the )?(last|final) letters? of"),
    _signs(PREFIX, "selection", "outer", r"(the )?outer letters of"),
    _signs(PREFIX, "selection", "middle", r"(the )?(middle|central) letters? of"),
    _signs(PREFIX, "alternation", None, r"(the )?(odd|even|alternate) letters (of|in)"),
    _signs(PREFIX, "deletion", "half", r"half of"),
    _signs(POSTFIX, "anagram", None, r"anagrammed"),
    _signs(POSTFIX, "reversal", None, r"(all )?(reversed|backwards)"),
    _signs(POSTFIX, "cycle", None, r"cycl(ed|ing)"),
    _signs(POSTFIX, "repetition", None, r"twice|repeated|doubled|[x×] ?2"),
    _signs(POSTFIX, "shift", "ends", r"(with )?(the |its )?ends (swapped|exchanged|switched)"),
    _signs(POSTFIX, "shift", "heart", r"(with )?(the )?middle (letters|pair) (swapped|exchanged)"),
    _signs(POSTFIX, "shift", "swapped", r"(with )?(two letters )?(swapped|exchanged)(?! for)"),
    _signs(POSTFIX, "shift", "moved", r"(with )?((a|one) letter )?mov(ed|ing)( (?!in)[a-z]+)*"),
    _signs(POSTFIX, "deletion", "head", r"(minus|less|without) (the |its )?first letter"),
    _signs(POSTFIX, "deletion", "tail", r"(minus|less|without) (the |its )?last letter"),
    _signs(INFIX, "charade", "then", r"\+|&|plus|then|followed by|and then"),
    _signs(INFIX, "container", "inside", r"(contained |inserted |placed )?(in|inside|within|into)"),
    _signs(INFIX, "container", "holds", r"around|round|about|outside|containing|holding"),
    _signs(INFIX, "deletion", "loses", r"-|minus|less|without|losing"),
    _signs(INFIX, "substitution", "replaces", r"(swapped )?for|replacing|in place of|instead of"),
    _signs(INFIX, "substitution", "becomes", r"->|→|becoming|changed to|replaced (by|with)"),
    _signs(INFIX, "source", None, r"from"),
)
_PATTERNS = [(re.compile(rf"(?:{pattern})(?: |$)"), operator) for pattern, operator in _TABLE]
_FILLER = re.compile(r"(an? )?(charade|envelope|insertion)( of)?( |$)")


def operators_in(words: str) -> list[Operator]:
    """The operators in some words of an annotation. Other words make one with no device."""
    found: list[Operator] = []
    rest = _FILLER.sub("", words.lower()).strip()
    while rest:
        matches = ((m[0], operator) for p, operator in _PATTERNS if (m := p.match(rest)))
        text, operator = next(matches, (rest.partition(" ")[0], Operator(INFIX)))
        rest, text = rest[len(text) :].strip(), text.strip()
        # "Goes in" is one operator, and so is "taking in", which means the opposite.
        if operator.place == INFIX and found and found[-1].place == INFIX:
            earlier = found.pop()
            signed = [each for each in (earlier, operator) if each.text == "-"]
            if earlier.text == "+":  # "RIGHT + in FEN".
                signed.append(operator if operator.device else earlier)
            operator, text = (*signed, Operator(INFIX))[0], f"{earlier.text} {text}"
        found.append(operator._replace(text=text))
    return found
