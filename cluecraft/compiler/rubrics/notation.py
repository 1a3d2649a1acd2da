"""Reading a rubric as a setter types it, or as `generate` prints it."""

import re
from dataclasses import dataclass, replace

from cluecraft.core.errors import InputError
from cluecraft.core.letters import difference, spare_and_lacking
from cluecraft.core.values import Node
from lexicon.spelling import letters_of, words_of

MAX_NOTATION = 1000

_PLAIN_MARKS = str.maketrans("“”–−", '""--')
_WORD = r"[\w\[\]'’.-]*[\w\]][\w\[\]'’.-]*"
# A bracket after a piece holds its cue. After an operator, or before * or <, it groups.
_PIECE_AND_BRACKET = re.compile(rf'({_WORD})["<]*( ?\((?:[^()]|\([^()]*\))+\)(?![*<]))?')
_OPERATORS = ("in", "for", "from", "of")
_ENDS_OPERAND = re.compile(r'[\w\])*<"] $')
_ANAGRAM = re.compile(r'\(((?:(?! - )[^()+*<\[\]"])+)\) ?\*|(\w+)\*')
_BETWEEN_RUNS = re.compile(r'[()+*<"]| - ')
_DIVIDERS = [re.compile(rf"(?<!\S)(?:{word})(?!\S)") for word in ("in|for", "(?i:in|for)")]
_CONTAINING = re.compile(r"(?<=[\w\])*<]) in (?=[\w\[(])", re.IGNORECASE)
_ADDING = re.compile(r"[+*<\[]| in ", re.IGNORECASE)
_NOT_JUST_ADDING = re.compile(r'["-]|\b(for|from|spoonerism|cycled)\b', re.IGNORECASE)


@dataclass(frozen=True)
class Notation:
    """A rubric without its cues, and those cues in order, each after its piece's letters."""

    text: str
    cues: tuple[tuple[str, str], ...] = ()
    printed: tuple[str, ...] = ()  # Fodder whose spelling is known.

    def names(self, rubric: Node) -> bool:
        return _squeezed(str(rubric)) == _squeezed(self.text)

    def names_exactly(self, rubric: Node) -> bool:
        """Brackets may be left out, but where they are given they tell (A in B)< from A in B<."""
        return str(rubric).upper().replace(" ", "") == self.text.upper().replace(" ", "")

    def holds(self, part: Node) -> bool:
        return _squeezed(str(part)) in _squeezed(self.text)

    def anagram_fodder(self) -> str | None:
        """The words, if the whole rubric is one anagram of printed words."""
        found = _ANAGRAM.fullmatch(self.text)
        return found and (found[1] or found[2]).strip()

    def runs(self) -> list[str]:
        """The stretches of words that could be fodder. IN may be a word of one, or divide two."""
        runs = _BETWEEN_RUNS.split(self.text)
        runs += [part for run in runs for operator in _DIVIDERS for part in operator.split(run)]
        return [run for run in dict.fromkeys(map(_unmarked, runs)) if letters_of(run)]

    def slip(self, letters: str) -> str | None:
        """How the pieces fail to spell `letters`, where they are only added and moved about."""
        if not _ADDING.search(self.text) or _NOT_JUST_ADDING.search(self.text):
            return None
        pieces, containers = _CONTAINING.subn(" ", re.sub(r"\[[^\]]*\]", "_", self.text))
        spelt = letters_of(pieces)
        if not (containers or re.search("[*<]", pieces)):
            return None if spelt == letters else spare_and_lacking(*difference(spelt, letters))
        # Each IN may have been a word of fodder after all.
        if any(sorted(spelt + "IN" * count) == sorted(letters) for count in range(containers + 1)):
            return None
        return spare_and_lacking(*difference(spelt, letters))


def read_notation(typed: str) -> Notation:
    if len(typed) > MAX_NOTATION:
        raise InputError(f"the rubric is longer than the limit of {MAX_NOTATION:,} characters")
    typed = " ".join(typed.split())
    plain = typed.translate(_PLAIN_MARKS)
    text, cues, at, is_operator = "", [], 0, False
    while found := _PIECE_AND_BRACKET.search(plain, at):
        # The second IN of "G in IN (home)" is a piece.
        after_operator = is_operator and plain[at : found.start()].isspace()
        after_operand = not after_operator and _ENDS_OPERAND.search(plain, 0, found.start())
        is_operator = bool(after_operand) and found[1].lower() in _OPERATORS
        cued = found[2] and not is_operator
        end = found.start(2) if found[2] else found.end()
        text += plain[at:end]
        at = found.end() if cued else end
        if cued:
            cues.append((letters_of(found[1]), typed[end:at].strip()[1:-1].strip()))
    return Notation(text + plain[at:], tuple(cues))


def notation_of(rubric: Node, keep_cues: bool) -> Notation:
    cued = [leaf for leaf in rubric.leaves() if leaf.cue]
    return Notation(
        str(_bare(rubric)),
        tuple((n.letters, n.cue or "") for n in cued if keep_cues and n.device != "literal"),
        tuple(leaf.cue or "" for leaf in cued if leaf.device == "literal"),
    )


def _bare(node: Node) -> Node:
    """The rubric of a keyword set or clue, with cues only where it has fodder."""
    cue = node.cue if node.device == "literal" else None
    return replace(node, cue=cue, parts=tuple(map(_bare, node.parts)))


def _unmarked(run: str) -> str:
    """The words of "[ma]N EAT[ing]", whose capitals say only which letters are kept."""
    return " ".join(words_of(run)) if "[" in run else run.strip()


def _squeezed(notation: str) -> str:
    return re.sub(r"[\s()'’]", "", notation).upper()
