"""An annotation cut into pieces, bracketed groups and the operators between them."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from cluecraft.devices import devices, with_trait
from cluecraft.devices.base import Trait
from cluecraft.grammar.annotations.operators import INFIX, POSTFIX, PREFIX, Operator, operators_in
from lexicon.spelling import letters_of


class Term(NamedTuple):
    """A piece, whose dropped letters are in square brackets, or else a group."""

    word: str = ""
    group: tuple["Term | Operator", ...] = ()
    cue: str = ""


Item = Term | Operator

_PLAIN_MARKS = str.maketrans("“”‘’–—−{}", "\"\"''---[]")
_LETTERS = r"[^\W\d_]+(?:['.-][^\W\d_]+)*"
_DROPPED = r"\[[^\W\d_]+(?:['. -]+[^\W\d_]+)*\]"
_ROUND = r"\([^\W\d_]+\)(?![*<])"
_WORD = re.compile(
    rf"(?:{_DROPPED}(?=[^\W\d_])|{_ROUND}(?=[^\W\d_]))?{_LETTERS}"
    rf"(?:(?:{_DROPPED}|{_ROUND})(?:{_LETTERS})?)*|\[[a-z']+\](?= *[A-Z\[])"
)
_SIGN = re.compile(r"->|[x×] ?2\b|[+&*<→-]")
_CLOSERS = {"(": ")", "[": "]", '"': '"'}
_INSERTED = re.compile(r"([A-Za-z]+)\(([A-Z]+)\)([A-Za-z]+)|([a-z]+)\(([a-z]+)\)([a-z]+)")
_CAPITALS = re.compile(r"(?<![a-z])[A-Z]+(?![a-z])")
# In brackets after a piece, these show more wordplay and not its cue.
_WORDPLAY = re.compile(r"[A-Z\])] ?(\+|in [A-Z(]|- ?[A-Z])|^[A-Z]+ \(|[A-Z)][*<]|[A-Z]\[|\][A-Z]")
# Bloggers name the indicator beside the cue: "(tax, <regressive)".
_HINT = re.compile(r"(^|[,;] ?)[*<\"][^,;]*")
_QUOTES = Operator(POSTFIX, "homophone", text='"')


def items_in(annotation: str) -> tuple[Item, ...]:
    text = " ".join(annotation.translate(_PLAIN_MARKS).split())
    text = re.sub(r"(?<=[A-Z])-(?=[A-Z]\b(?!-))", " - ", text)
    text = re.sub(r"\b([a-z]+|[A-Z][a-z]+)(?=\([^)]*\)(?![^\W\d_]))", r"\1 ", text)
    # Alternate letters may drop the whole of a first word, as in "[a] B[i]G".
    text = re.sub(r"(^|\(|\+ |\bin )(\[[a-z]\]) (?=[A-Z])", r"\1\2", text)
    outside = re.sub(r"\([^()]*\)(?![*<])|^A ", "", text)
    return _items(text, in_capitals=bool(_CAPITALS.search(outside)))


def _items(text: str, in_capitals: bool) -> tuple[Item, ...]:
    """Unless pieces are `in_capitals`, any word that names no device is one."""
    items: list[Item] = []
    words: list[str] = []
    for token, rest in _tokens(re.sub(r"^A (?=[a-z]+ of\b)", "", text)):
        bracketed = token[0] in _CLOSERS and not _WORD.fullmatch(token)
        if not (bracketed or token in "*<" or _is_piece(token)):
            words.append(token)
            continue
        # In "[s]PANS (bridges)<" the bracket is a cue, though a sign follows it.
        is_turned_cue = in_capitals and not words and token.upper() != token and rest[:1] == "<"
        acted_on = rest.lstrip()[:1] in ("*", "<") and not is_turned_cue
        if bracketed and words and not acted_on and _is_remark(token, words, in_capitals):
            continue
        items += _worded(words, in_capitals)
        words = []
        if token in "*<":
            _add_sign(items, token, rest)
        elif not bracketed:
            items.append(_piece(token))
        elif token[0] == '"' or acted_on or not _add_cue(items, token[1:-1]):
            items += _group(token, in_capitals and not _is_fodder(items, rest))
    return tuple(_trimmed([*items, *_worded(words, in_capitals)]))


def _tokens(text: str) -> Iterator[tuple[str, str]]:
    """Each word, sign or bracket, with the text that follows it."""
    while text:
        if found := _WORD.match(text) or _SIGN.match(text):
            token = found[0]
        else:
            token = _bracket(text) if text[0] in _CLOSERS else ""
        text = text[len(token) or 1 :]
        if token:
            yield token, text


def _bracket(text: str) -> str:
    """The bracket that opens `text`, closed at the end if the setter left it open."""
    opener, closer, depth = text[0], _CLOSERS[text[0]], 1
    for at, character in enumerate(text[1:], 1):
        depth += -1 if character == closer else character == opener
        if not depth:
            return text[: at + 1]
    return text + closer


def _is_piece(word: str) -> bool:
    marked = "[" in word or re.search(r"\(.*\)[^\W\d_]|^[A-Z]+\(", word)
    return bool(marked) or word.isupper() or any(map(str.isupper, word[1:]))


def _piece(word: str) -> Term:
    if found := _INSERTED.fullmatch(word):
        left, inner, right = filter(None, found.groups())
        inside = Operator(INFIX, "container", "inside", "in")
        return Term(group=(Term(inner.upper()), inside, Term((left + right).upper())))
    if found := re.fullmatch(r"(.+)\[([^\]]* [^\]]*)\]", word):
        return Term(found[1], cue=found[2])
    word = word.replace("(", "[").replace(")", "]")
    if re.fullmatch(r"([a-z]*\[[A-Z]+\])+[a-z]*", word):  # "[S]eraphine" keeps what it marks.
        word = re.sub(r"[\[\]]", "", word)
    if "[" not in word and not word.isupper():
        word = re.sub(r"[^A-Z]+", lambda lower: f"[{lower[0]}]", word)
    return Term(word)


def _is_remark(bracket: str, words: list[str], in_capitals: bool) -> bool:
    """Whether a bracket after some words only says which indicator they stand for."""
    plain = bracket[0] != '"' and not _CAPITALS.search(bracket)
    return plain and words[-1].isalpha() and (in_capitals or words[-1].lower() == "anagram")


def _worded(words: list[str], in_capitals: bool) -> Iterator[Item]:
    if in_capitals and not any(map(_takes_fodder, _operators(words))):
        yield from _operators(words)
        return
    is_fodder = False
    for operator in _operators(words):
        if operator.device or (in_capitals and not is_fodder):
            is_fodder = _takes_fodder(operator) or (is_fodder and operator.place == PREFIX)
            yield operator
            continue
        for word in operator.text.split():
            yield from operators_in(word) if word in "+-" else [Term(word.upper())]


def _takes_fodder(operator: Operator) -> bool:
    return operator.device in devices() and devices()[operator.device].takes_fodder


def _operators(words: list[str]) -> list[Operator]:
    return operators_in(" ".join(words))


def _add_sign(items: list[Item], sign: str, rest: str) -> None:
    device = "anagram" if sign == "*" else "reversal"
    follows = items and (isinstance(items[-1], Term) or items[-1].place == POSTFIX)
    leads = not follows or (sign == "*" and rest[:1] == "(" and _CAPITALS.match(rest[1:]))
    items.append(Operator(PREFIX if leads else POSTFIX, device, text=sign))


def _add_cue(items: list[Item], text: str) -> bool:
    """Give a bracket to the piece before it, if it is that piece's cue."""
    signs = 0
    while signs < len(items) and getattr(items[-1 - signs], "place", "") == POSTFIX:
        signs += 1
    term = items[-1 - signs] if signs < len(items) else None
    is_remark = re.match(r"[a-z]{2}", text) or re.search(r" [a-z]+$", text)
    if not isinstance(term, Term) or (_WORDPLAY.search(text) and not is_remark):
        return False
    cue = _HINT.sub("", text).strip(" ,;'")
    items[-1 - signs] = term._replace(cue=", ".join(filter(None, (term.cue, cue))))
    return True


def _is_fodder(items: list[Item], rest: str) -> bool:
    before = items[-1] if items and isinstance(items[-1], Operator) else Operator(INFIX)
    return rest.lstrip()[:1] == "*" or _takes_fodder(before)


def _group(bracket: str, in_capitals: bool) -> Iterator[Item]:
    text = bracket[1:-1]
    if not in_capitals and not re.search(r"[A-Z]{2}|[+(\[]| - ", text):
        inner: tuple[Item, ...] = tuple(Term(letters_of(word)) for word in text.split())
    else:
        inner = _items(text, bool(_CAPITALS.search(text)))
    if any(isinstance(item, Term) and (item.word or item.group) for item in inner):
        yield Term(group=tuple(item for item in inner if item != Term()))
        if bracket[0] == '"':
            yield _QUOTES


def _trimmed(items: list[Item]) -> Iterator[Item]:
    """The items, less a sign that only repeats the words before it: sounds like "RAIN"."""
    named = [item for item in items if isinstance(item, Operator) and item.place == PREFIX]
    repeats = any(_takes_fodder(each) or each.device in with_trait(Trait.SOUNDS) for each in named)
    return (item for item in items if not (repeats and item == _QUOTES))
