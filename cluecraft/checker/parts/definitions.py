"""Which words of a clue could be its definition, and the evidence for each."""

import re
from collections.abc import Iterator, Sequence
from functools import cached_property

from cluecraft.checker.basics.agreement import forms_of, misfit
from cluecraft.checker.basics.parses import IDLE, MENDED, Flaw, Frame, idle_cost
from cluecraft.checker.basics.target import Target
from cluecraft.checker.parts.guesses import PAUSE_COST, Guesses
from cluecraft.checker.parts.leaves import EXAMPLE_MARKERS, Leaves, could_be_cue
from cluecraft.checker.parts.links import LINK_COST
from cluecraft.checker.trust.claims import claimed
from cluecraft.checker.trust.indicators import content_words
from cluecraft.devices.base import FAIR_WEIGHT
from cluecraft.grammar.indicators import backward_link, links_by_words
from cluecraft.grammar.words import Stretch, Words, keys_of
from lexicon.grammar import FUNCTION_WORDS, PREPOSITIONS, word_set

# Evidence, in nats, that a reading is the setter's and no accident. Tuned on published clues.
KNOWN_DEFINITION = 7.0
FAULTY_DEFINITION = 5.5
EVEN_ODDS = 1.5  # For an unknown definition that is as likely as not.
_MOST_ON_TRUST = 5.5
_SWALLOWED_LINK_COST = 3.0
_WORD_COST = 0.35  # For each word past two.
_LONGEST_MISFIT = 5
_UNRELATED = -1.0  # Log odds below which words are not even a definition in the wrong form.
_MAKE_ADJECTIVES = word_set("in of on at")
_WHOLE_CLUE = re.compile(r"\W*((the )?(whole|entire) clue|(&|and) ?lit)\W*", re.IGNORECASE)
_OPEN_ENDED = word_set("what that which who one something someone this it they he she")


def places_of(definitions: str, words: Words) -> list[Stretch] | None:
    """Where the setter's definitions are; None if one is not in the clue. A bar parts two."""
    if _WHOLE_CLUE.fullmatch(definitions):
        return [Stretch(0, len(words))]
    for divider in (r"\|| / ", r"[|/;,+&]| and "):
        texts = filter(keys_of, re.split(divider, definitions))
        if (found := [words.places_of(keys_of(text)) for text in texts]) and all(found):
            return [min(each, key=lambda at: min(at.start, len(words) - at.end)) for each in found]
    return None


def on_trust(odds: float) -> float:
    """The evidence of an unknown definition, from its log odds."""
    return min(EVEN_ODDS + odds, _MOST_ON_TRUST)


class Definitions:
    def __init__(self, words: Words, target: Target, leaves: Leaves, guesses: Guesses) -> None:
        self._words, self._target, self._leaves, self._guesses = words, target, leaves, guesses
        self._evidence = guesses.evidence
        self._frames: dict[tuple[Stretch, bool], list[Frame]] = {}
        size = len(words)
        self.ends = [at for cut in range(1, size) for at in (Stretch(0, cut), Stretch(cut, size))]

    @cached_property
    def _kinds(self) -> set[str]:
        """The answer's parts of speech."""
        return {pos for pos, _ in forms_of(self._target.answer.text.lower())}

    def known(self, stretch: Stretch) -> Frame | None:
        for parse in self._leaves.known_as(self._target.letters, stretch):
            return Frame(stretch, KNOWN_DEFINITION, marker=next(iter(parse.indicators), None))
        return None

    @cached_property
    def known_at_ends(self) -> list[Frame]:
        return list(filter(None, map(self.known, self.ends)))

    @cached_property
    def known_anywhere(self) -> list[Frame]:
        size = len(self._words)
        stretches = (Stretch(start, end) for end in range(size + 1) for start in range(end))
        return list(filter(None, map(self.known, stretches)))

    @cached_property
    def at_ends(self) -> list[Frame]:
        self._evidence.weigh([*self.ends, Stretch(0, len(self._words))], [self._target.letters])
        frames = [frame for end in self.ends for frame in self.as_definition(end, vouched=False)]
        for frame in self.known_anywhere:
            before, after = frame.stretch.start, len(self._words) - frame.stretch.end
            if before and after and (before == 1) != (after == 1):
                frames.append(_inset(frame, 1))
        return frames

    def given(self, places: Sequence[Stretch]) -> list[Frame]:
        """The setter's definitions, with any small words that part them from the clue's end."""
        keys, frames = self._words.keys, []
        for start, end in places:
            before, after = keys[:start], keys[end:]
            spare = min(before, after, key=len)
            wider = Stretch(0, end) if spare is before else Stretch(start, len(keys))
            if FUNCTION_WORDS.issuperset(spare) or spare in EXAMPLE_MARKERS:
                frames += self.as_definition(wider, vouched=True) if before or after else []
            if spare:
                inner = self.as_definition(Stretch(start, end), vouched=True)
                frames += [_inset(frame, len(spare)) for frame in inner]
            for marker in EXAMPLE_MARKERS:  # "Perhaps" may stand on the side of the wordplay.
                size = len(marker)
                if keys[end : end + size] == marker and not before and keys[end + size :]:
                    frames += self.as_definition(Stretch(0, end + size), vouched=True)
                if before[-size:] == marker and not after and start > size:
                    frames += self.as_definition(Stretch(start - size, end), vouched=True)
        return frames

    def as_definition(self, stretch: Stretch, vouched: bool) -> list[Frame]:
        """If the setter has `vouched` for the words, they are read so whatever they are."""
        if (stretch, vouched) not in self._frames:
            known = self.known(stretch)
            self._frames[stretch, vouched] = (
                [known] if known else [*self._unknown(stretch, vouched)]
            )
        return self._frames[stretch, vouched]

    def _unknown(self, stretch: Stretch, vouched: bool) -> Iterator[Frame]:
        keys = self._words.keys[stretch.start : stretch.end]
        if flaw := self._misfit(stretch) or (vouched and self._absorbed_link(stretch)):
            yield Frame(stretch, FAULTY_DEFINITION, (flaw,), MENDED)
        elif vouched or (could_be_cue(keys) and not FUNCTION_WORDS.issuperset(keys)):
            odds = self._guesses.odds(self._target.letters, stretch, vouched)
            evidence = on_trust(odds) - self._swallowed_link(stretch)
            evidence -= _WORD_COST * max(0, len(keys) - 2) + PAUSE_COST * self._words.pauses(
                stretch
            )
            claim = claimed("definition", self._words.phrase(*stretch), self._target.letters, odds)
            if vouched or not self._absorbed_link(stretch):
                yield Frame(stretch, evidence, (claim,), doubtful=True)

    def _misfit(self, stretch: Stretch) -> Flaw | None:
        if stretch.end - stretch.start > _LONGEST_MISFIT:
            return None
        is_phrase = stretch.end - stretch.start > 1
        if is_phrase and self._evidence.odds(stretch, self._target.letters) < _UNRELATED:
            return None
        # "Bits" is a noun, but "in bits" may define an adjective.
        before = self._words.keys[stretch.start - 1 : stretch.start]
        if _MAKE_ADJECTIVES.intersection(before) and self._kinds & {"adj", "adv"}:
            return None
        return misfit(self._words.phrase(*stretch), self._target.letters, self._target.vocabulary)

    def _absorbed_link(self, stretch: Stretch) -> Flaw | None:
        """The fault in a definition that has taken in a link which points the wrong way."""
        start, end = stretch
        for cut in range(start + 1, end):
            halves = Stretch(start, cut), Stretch(cut, end)
            core, link = halves if start == 0 else halves[::-1]
            first = "definition" if start == 0 else "wordplay"
            text = self._words.phrase(*link)
            reason = backward_link(text, first, self._target.vocabulary)
            if reason and (self.known(core) or not self._could_need(core, link)):
                return Flaw("backward-link", reason)
        return None

    def _could_need(self, core: Stretch, link: Stretch) -> bool:
        """Whether a definition could end or open so: "what bakers make", "of the sun"."""
        keys = self._words.keys
        if link.end - link.start > 1 or not _OPEN_ENDED.isdisjoint(keys[core.start : core.end]):
            return True
        is_verb = keys[link.start] not in PREPOSITIONS
        return link < core if is_verb else self._kinds != {"n"}

    def _swallowed_link(self, definition: Stretch) -> float:
        """The cost of a definition whose words next to the wordplay are likelier to be a link."""
        keys, leads = self._words.keys[definition.start : definition.end], definition.start == 0
        table = links_by_words(self._target.vocabulary)
        edges = [keys[-size:] if leads else keys[:size] for size in range(1, min(len(keys), 4))]
        links = [link for edge in edges for link in table.get(edge, ())]
        if any(content_words(link.text.split()) or link.form == "infinitive" for link in links):
            return _SWALLOWED_LINK_COST
        if all(link.weight < FAIR_WEIGHT for link in links):
            return 0.0
        return _SWALLOWED_LINK_COST if leads or self._kinds <= {"n", "v"} else 2 * LINK_COST


def _inset(frame: Frame, count: int) -> Frame:
    """A definition that idle words keep from the end of the clue."""
    evidence = frame.evidence - idle_cost(count)
    return frame._replace(evidence=evidence, flaws=(*frame.flaws, IDLE), liberty=MENDED)
