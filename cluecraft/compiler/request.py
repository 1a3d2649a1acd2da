"""What the setter asked for, checked once and handed to every stage."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from functools import cached_property
from itertools import combinations

from cluecraft.core.answers import Answer, chosen_wording, enumeration_of
from cluecraft.core.errors import InputError
from cluecraft.corpus.associator import Associator
from cluecraft.devices import LEAVES, devices
from cluecraft.theme import Theme
from cluecraft.vocabulary.bundled import NO_SENSE, Vocabulary
from lexicon.cues.lookup import Cue
from lexicon.cues.lookup import cues as lexicon_cues
from lexicon.decency.screen import Screen
from lexicon.grammar import FUNCTION_WORDS
from lexicon.language_model.fluency import Model
from lexicon.morphology.lemmas import lemma
from lexicon.morphology.roots import share_root
from lexicon.morphology.roots import words_of as words_in
from lexicon.spelling import letters_of

_MOST_CHOSEN_WORDS = 200
_TELLING_RUN = 4
_TELLING_OPENING = 6
_MEANINGS = 60
_ASSOCIATES = 60
# Bonuses, in nats, for fodder that goes with the answer or with the theme.
_ANSWER_BONUS = 2.0
_THEME_BONUS = 6.0  # At full weight; most of a theme's words weigh about two thirds.
_WANTED_BONUS = 12.0


@dataclass(frozen=True)
class Request:
    answer: Answer
    vocabulary: Vocabulary
    associator: Associator
    model: Model
    devices: frozenset[str]
    direction: str | None = None
    definition: str | None = None
    theme: Theme | None = None
    fixed_cues: Mapping[str, str] = field(default_factory=dict)
    strict: bool = False
    wanted: tuple[str, ...] = ()  # Words in lower case that the clue must print.
    unwanted: tuple[str, ...] = ()

    @cached_property
    def spelt(self) -> Answer:
        """The answer with the lexicon's word breaks if it was typed solid, for tests on roots."""
        known = self.vocabulary.spellings(self.answer.letters)
        if known and self.answer.enumeration.isdigit():
            return Answer(known[0].upper(), self.answer.letters, enumeration_of(known[0]))
        return self.answer

    @cached_property
    def meanings(self) -> list[Cue]:
        """The cues that could define the answer, for its own word breaks where those tell."""
        cues = [
            cue
            for cue in self.vocabulary.cues(self.answer.letters, _MEANINGS)
            if cue.relation != "literal"
            and not (self.gives_away(cue.text) or self.shows_part(cue.text))
        ]
        typed = _breaks(self.answer.enumeration)
        as_typed = [
            cue
            for cue in cues
            if cue.sense == NO_SENSE or _breaks(enumeration_of(cue.word)) == typed
        ]
        return as_typed or cues

    @cached_property
    def kinship(self) -> Mapping[str, float]:
        """How well each word that lies whole in the answer goes with the answer's meaning."""
        letters, costs, associator = (
            self.answer.letters,
            self.vocabulary.piece_costs,
            self.associator,
        )
        runs = (letters[start:end] for start, end in combinations(range(len(letters) + 1), 2))
        words = [run for run in dict.fromkeys(runs) if len(run) > 2 and run in costs]
        meaning = associator.ids([cue.head for cue in self.meanings[:4]] or [""])
        scores = associator.matrix(associator.ids([word.lower() for word in words]), meaning)
        return dict(zip(words, associator.strength(scores).mean(axis=1).tolist(), strict=True))

    @cached_property
    def favoured(self) -> Mapping[str, float]:
        """Bonuses for fodder words that go with the definition or the theme."""
        defining = [cue.head for cue in self.meanings[:2]]
        if self.definition:
            defining = content_words(self.definition)
        bonuses = {}
        for seed in filter(None, [*defining, self.answer.text.lower()]):
            for word, _ in [(seed.lower(), 1.0), *self.associator.related(seed, _ASSOCIATES)]:
                bonuses[word] = bonuses[word + "s"] = _ANSWER_BONUS
        for word, weight in self.theme.words.items() if self.theme else ():
            bonuses[word] = bonuses[word + "s"] = _THEME_BONUS * weight
        return bonuses | dict.fromkeys(self.wanted, _WANTED_BONUS)

    @property
    def is_choosy(self) -> bool:
        """Whether words that suit other answers, such as indicators, may be forbidden here."""
        return bool(self.unwanted or self.screen.subjects or self.vocabulary.has_own_bans)

    @property
    def is_withheld(self) -> bool:
        """Whether the subject is too grave for a surface that the setter has not asked for."""
        return self.screen.is_grave and not self.definition

    def wanted_in(self, text: str) -> int:
        """How many of the words that the setter asked for are printed."""
        return len(set(self.wanted).intersection(words_in(text))) if self.wanted else 0

    def is_unwanted(self, text: str) -> bool:
        """Whether a word or phrase that the setter ruled out is printed, in any inflection."""
        printed = f" {' '.join(map(lemma, words_in(text)))} " if self.unwanted else ""
        return any(f" {' '.join(map(lemma, each.split()))} " in printed for each in self.unwanted)

    @cached_property
    def screen(self) -> Screen:
        # A cue that is unfit to print may be the one that tells what the answer is.
        letters = self.answer.letters
        known = (*lexicon_cues(letters, _MEANINGS), *self.vocabulary.cues(letters, _MEANINGS))
        definitions = list(dict.fromkeys(cue.text for cue in known))
        own = filter(None, (self.definition, *self.fixed_cues.values()))
        return Screen(self.spelt.text, definitions, own)

    def gives_away(self, text: str) -> bool:
        """Whether words are unfit to print: forbidden, or sharing a root with the answer."""
        return share_root(text, self.spelt.text.lower()) or self.forbids(text)

    def forbids(self, text: str) -> bool:
        """Whether a clue, a keyword set or a part of one is banned, or cruel with this answer."""
        return self.vocabulary.bans(text) or self.is_unwanted(text) or self.screen.refuses(text)

    def shows_part(self, text: str) -> bool:
        """Whether a cue prints a long stretch of the answer, as "sent again" does of RESENT."""
        words = map(letters_of, text.split())
        shown = any(len(word) >= _TELLING_RUN and word in self.answer.letters for word in words)
        return shown or self.begins_alike(text)

    def begins_alike(self, text: str) -> bool:
        """Whether a word opens as one of the answer's does, as "appetite" for BON APPETIT."""
        return not self._openings.isdisjoint(_openings_of(text))

    @cached_property
    def _openings(self) -> set[str]:
        return _openings_of(self.spelt.text)

    @cached_property
    def _restatements(self) -> frozenset[str]:
        return frozenset(lemma(cue.text.lower()) for cue in self.meanings)

    def restates(self, text: str) -> bool:
        """Whether words mean what the answer means, and so hide nothing."""
        return lemma(text.lower()) in self._restatements


def _openings_of(text: str) -> set[str]:
    words = map(letters_of, text.replace("-", " ").split())
    return {word[:_TELLING_OPENING] for word in words if len(word) >= _TELLING_OPENING}


def _breaks(enumeration: str) -> str:
    return enumeration.replace("-", ",")


def content_words(text: str) -> list[str]:
    words = (word.strip(',.:;?!"“”').removesuffix("'s") for word in text.split())
    return [word for word in words if len(word) > 1 and word.lower() not in FUNCTION_WORDS]


def chosen_devices(names: str | Iterable[str] | None) -> frozenset[str]:
    wanted = {name.strip().lower().replace(" ", "-").replace("_", "-") for name in several(names)}
    if unknown := sorted(wanted - {*devices(), *LEAVES}):
        raise InputError(f"unknown device {unknown[0][:40]!r}; choose from {', '.join(devices())}")
    return frozenset(wanted or devices())


def chosen_words(texts: str | Iterable[str] | None, use: str) -> tuple[str, ...]:
    """Phrases as their words in lower case. Commas part one from the next."""
    phrases = [phrase for text in several(texts) for phrase in text.strip(" ,").split(",")]
    if sum(len(words_in(phrase)) or 1 for phrase in phrases) > _MOST_CHOSEN_WORDS:
        raise InputError(f"there are more than the limit of {_MOST_CHOSEN_WORDS} words to {use}")
    return tuple(" ".join(words_in(chosen_wording(phrase, f"word to {use}"))) for phrase in phrases)


def several(items: str | Iterable[str] | None) -> list[str]:
    return [items] if isinstance(items, str) else list(items or ())
