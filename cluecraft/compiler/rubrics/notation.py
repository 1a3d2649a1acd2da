"""Reading a rubric as a setter types it, or as `generate` prints it."""

import re
from dataclasses import dataclass, replace

from cluecraft.core.errors import InputError
from cluecraft.core.letters import difference, spare_and_lacking
from cluecraft.core.values import Node
from lexicon.spelling import letters_of, words_of

MAX_NOTATION = 1000
MAX_GAPS, MAX_OPERATORS = 3, 12
GAP = "?"

_PLAIN_MARKS = str.maketrans("“”–−", '""--')
_WORD = r"[\w\[\]'’.-]*[\w\]][\w\[\]'’.-]*"
# A bracket after a piece holds its cue. After an operator, or before * or <, it groups.
_PIECE_AND_BRACKET = re.compile(rf'({_WORD})["<]*( ?\((?:[^()]|\([^()]*\))+\)(?![*<]))?')
_OPERATORS = ("in", "for", "from", "of")
_ENDS_OPERAND = re.compile(r'[\w\])*<"?] $')
_ANAGRAM = re.compile(r'\(((?:(?! - )[^()+*<\[\]"])+)\) ?\*|(\w+)\*')
_BETWEEN_RUNS = re.compile(r'[()+*<"]| - ')
_DIVIDERS = [re.compile(rf"(?<!\S)(?:{word})(?!\S)") for word in ("in|for", "(?i:in|for)")]
_CONTAINING = re.compile(r"(?<=[\w\])*<]) in (?=[\w\[(])", re.IGNORECASE)
_ADDING = re.compile(r"[+*<\[]| in ", re.IGNORECASE)
_NOT_JUST_ADDING = re.compile(r'["-]|\b(for|from|spoonerism|cycled)\b', re.IGNORECASE)
_TERM = re.compile(
    r"""^(?:[^\W\d]+|\?+|\([^?]*\?*[^?]*\)\*)$|["\[]|\b(?:for|cycled|spoonerism)\b""", re.IGNORECASE
)
# Loosest first. "In" is an operator only between two operands, and "A for B in C" is one device.
_JOINTS = {
    "charade": re.compile(r"\+"),
    "container": re.compile(r"(?<=[^ ]) ?\bin\b ?(?=[^ *<])", re.IGNORECASE),
    "deletion": re.compile(r" - |(?<=\?)-|-(?=\?)"),
}


@dataclass(frozen=True)
class Notation:
    """A rubric without its cues, and those cues in order, each after its piece's letters."""

    text: str
    cues: tuple[tuple[str, str], ...] = ()
    printed: tuple[str, ...] = ()  # Fodder whose spelling is known.

    @property
    def gaps(self) -> int:
        return len(re.findall(r"\?+", self.text))

    def terms(self) -> list[str]:
        """What is left once the joints are taken out: pieces, gaps, anagrams and other devices."""
        device, operands = outline(self.text)
        if device in ("", "anagram"):
            return [f"({operands[0]})*" if device else operands[0]]
        return [term for part in operands for term in Notation(part).terms()]

    @property
    def has_fodder(self) -> bool:
        return any("[" in term or (term[-1:] == "*" and letters_of(term)) for term in self.terms())

    def outlines(self, rubric: Node) -> bool:
        """Whether a rubric has this notation, with a piece or some fodder in each gap."""
        spelt = "[A-Z]+".join(map(re.escape, re.split(r"\?+", _squeezed(self.text))))
        return not outline(str(rubric))[0] and bool(re.fullmatch(spelt, _squeezed(str(rubric))))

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
    return _with_gaps_checked(Notation(text + plain[at:], tuple(cues)))


def _with_gaps_checked(notation: Notation) -> Notation:
    if not notation.gaps:
        return notation
    if notation.gaps > MAX_GAPS:
        raise InputError(f"the rubric has more than the limit of {MAX_GAPS} gaps")
    if len(re.findall(r"(?i)[-+<(]|\bin\b", notation.text)) > MAX_OPERATORS:
        raise InputError(
            f"a rubric with a gap has a limit of {MAX_OPERATORS} operators and brackets"
        )
    if re.search(r"[^\W\d]\?|\?[^\W\d]|\? ?\(", notation.text):
        raise InputError("a gap is a ? alone, with no letters or cue of its own, as in 'TEA in ?'")
    if set("()") & set(_outermost(notation.text)):
        raise InputError(f"the brackets of {notation.text!r} do not pair up")
    for term in notation.terms():
        if not _TERM.search(term):
            raise InputError(
                f"cannot read {term or notation.text!r}; join pieces and gaps with +, in or -, "
                "and give an anagram one gap at most"
            )
    return notation


def outline(text: str) -> tuple[str, list[str]]:
    """The outermost device and its operands. A piece, or any other device, is left whole."""
    text = text.strip()
    outer = _outermost(text)
    if re.fullmatch(r"\{_*\}", outer):
        return outline(text[1:-1])
    for device, joint in _JOINTS.items():
        if (found := joint.search(outer)) and not (
            device != "charade" and " for " in outer.lower()
        ):
            return device, [text[: found.start()].strip(), text[found.end() :].strip()]
    if text.endswith("<"):
        return "reversal", [text[:-1]]
    if found := _ANAGRAM.fullmatch(re.sub(r"^(\?+) ?\*$", r"(\1)*", text)):
        return "anagram", [found[1] or found[2]]
    return "", [text]


def _outermost(text: str) -> str:
    """`text` at the same length, with what is in brackets blanked out: "{___} in ?"."""
    while found := re.search(r"\([^()]*\)", text):
        text = f"{text[: found.start()]}{{{'_' * (len(found[0]) - 2)}}}{text[found.end() :]}"
    return text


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
