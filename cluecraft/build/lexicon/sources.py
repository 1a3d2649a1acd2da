"""Everything the lexicon is compiled from, and the vocabulary that it adds up to."""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cached_property

from lemminflect import getAllLemmas

from cluecraft.build.lexicon.forms import Forms
from cluecraft.build.lexicon.frequency import british, split_words, zipf
from cluecraft.build.lexicon.thesaurus import PRINTABLE, Row
from cluecraft.build.lexicon.vectors import Vectors
from cluecraft.build.lexicon.webster import Article
from cluecraft.build.lexicon.wordnet import Entry, WordNet
from lexicon.grammar import FUNCTION_WORDS, PARTICLES
from lexicon.spelling import letters_of

_TAXON = re.compile(
    r"(genus|(sub|super)?(family|order|class|phylum|division)) [A-Z]|.*(idae|aceae)$"
)
_TAXON_SENSE = re.compile(r"(\w+ ){0,3}(genus|family|order|subfamily) (of|comprising|coextensive)")
_UPOS = {"NOUN": "n", "VERB": "v", "ADJ": "adj", "ADV": "adv"}
_SUFFIX_POS = {"ly": "adv", "ness": "n", "er": "n", "able": "adj", "less": "adj"}


def is_taxon(word: str) -> bool:
    return bool(_TAXON.match(word))


def _is_in_use(word: str) -> bool:
    known = word in british() or zipf(word) >= (1.5 if word.islower() else 1.8)
    return known and bool(PRINTABLE.fullmatch(word)) and not is_taxon(word)


class Sources:
    def __init__(
        self,
        wordnet: WordNet,
        webster: Iterable[Article],
        thesaurus: list[Row],
        answers: Iterable[str],
        vectors: Vectors,
    ) -> None:
        self.wordnet = wordnet
        self.webster = [article for article in webster if article.word in british()]
        self.thesaurus = thesaurus
        self.vectors = vectors
        known = self._vocabulary()
        self.entries = known | self._new_answers(answers, known)
        self.forms = Forms(wordnet, self.entries)

    def _wordnet_entries(self) -> Iterator[Entry]:
        for (word, pos), senses in self.wordnet.senses_of.items():
            latin = not word.islower() and all(
                sense.field in ("noun.animal", "noun.plant")
                and (_TAXON_SENSE.match(sense.definition) or any(map(_TAXON.match, sense.words)) or
                     (word != sense.words[0] and zipf(word) < 2.6))
                for sense in senses
            )  # fmt: skip
            if _is_in_use(word) and not latin:
                yield word, pos

    def _vocabulary(self) -> frozenset[Entry]:
        entries = {*self._wordnet_entries(), *((row.word, row.pos) for row in self.thesaurus)}
        # A phrase that the thesaurus gives as a synonym may be an answer in its turn.
        entries.update(
            (cue, row.pos)
            for row in self.thesaurus
            for cue, relation in row.cues
            if relation == "synonym" and row.pos in ("v", "adj", "adv") and _is_idiom(cue)
        )
        entries.update((word, "x") for word in FUNCTION_WORDS - {"i", "de"})
        spelt = Forms(self.wordnet, (entry for entry in entries if " " not in entry[0])).readings
        articles = defaultdict(set)
        for article in self.webster:
            articles[article.word].add(article.pos)
        for word in sorted(british() - spelt.keys()):
            if word.islower() and len(word) > 3 and word.isalpha():
                entries.update((word, pos) for pos in _parts_of_speech(word, articles[word]))
        return frozenset(entries)

    def _new_answers(self, answers: Iterable[str], known: frozenset[Entry]) -> set[Entry]:
        """The published phrases that no dictionary here has; their cues can only be mined."""
        forms = Forms(self.wordnet, known).readings
        spelt = {letters_of(form) for form in forms}
        found = set()
        for answer in answers:
            if (
                letters_of(answer) in spelt
                or zipf(answer.replace(" ", "")) >= 1.5
                or not PRINTABLE.fullmatch(answer)
            ):
                continue
            words = split_words(answer) if answer.isalpha() else answer.split()
            verbs = (
                [base for base, pos, _ in forms.get(words[0], ()) if pos == "v"] if words else []
            )
            if len(words) == 2 and verbs and words[1] in PARTICLES:
                found.add((f"{min(verbs, key=len)} {words[1]}", "v"))
            elif len(words) > 1:
                found.add((" ".join(words), "x"))
        return found

    @cached_property
    def lemmas(self) -> dict[str, str]:
        return self.forms.lemmas()

    @cached_property
    def spellings(self) -> dict[str, list[str]]:
        """The forms of the vocabulary by their letters, commonest first."""
        found = defaultdict(list)
        for form in sorted(
            self.forms.readings, key=lambda form: (not form.isalpha(), -zipf(form), form.swapcase())
        ):
            found[letters_of(form)].append(form)
        return dict(found)

    @cached_property
    def words(self) -> frozenset[str]:
        return frozenset(word for word, _ in self.entries)


def _is_idiom(text: str) -> bool:
    words = text.split()
    return len(words) > 1 and text.islower() and not FUNCTION_WORDS.isdisjoint(words)


def _parts_of_speech(word: str, in_webster: set[str]) -> set[str]:
    """What a word that WordNet lacks can be; nothing if it is only another word's inflection."""
    lemmas = getAllLemmas(word)
    found = in_webster | {_UPOS[tag] for tag in lemmas if tag in _UPOS and word in lemmas[tag]}
    if word.startswith("un") and word.endswith(("ed", "ing")):
        return found or {"adj"}
    return found or {pos for suffix, pos in _SUFFIX_POS.items() if word.endswith(suffix)}
