"""Short cues from glosses, for the words that still lack a good one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cluecraft.build.lexicon.additions.mending import echoes, mended
from cluecraft.build.lexicon.additions.stock import USABLE, Stock
from cluecraft.build.lexicon.candidates import is_familiar
from cluecraft.build.lexicon.decency import is_abusive_sense, is_offensive_sense, is_offensive_use
from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.reference.names import described_names, name_cues
from cluecraft.build.lexicon.reference.shortening import LONGEST, VAGUE, Short, Shortener
from cluecraft.build.lexicon.senses import Senses
from cluecraft.build.lexicon.sources import is_taxon
from cluecraft.build.lexicon.thesaurus import PRINTABLE
from cluecraft.build.lexicon.wordnet import Entry, Sense, WordNet
from lexicon.grammar import word_set

_SCORES = {"whole": 0.74, "opening": 0.66, "kind": 0.67, "genus": 0.61}
_RELATIONS = {"whole": "gloss", "opening": "gloss", "kind": "broader", "genus": "broader"}
_DISCOUNTS = {"chambers": 0.05, "labels": 0.05}
_LATER_SENSE = 0.025  # for each sense before it
_OUT_OF_USE = 0.13
_AGREEMENT = 0.04  # for a cue that two sources give
_FAMILIAR_ZIPF = 3.2
_LEAST_ZIPF = 1.5
_REPAIRED = 0.13  # for a gloss in which a word that leaks has given way to its synonym
_REVERSED = 0.1
_DOUBTED = 0.42  # the least score from the models of a cue that may serve as a last resort
# True of so much that they are a last resort too.
_BROAD = word_set("""
    activity apparatus being change compound department device event expression figure implement
    instrument machine maker material matter measure mechanism motion movement organisation
    organism sound stuff technique worker""")
_COMMON_ZIPF = 4.3
_MOST_CUES = 4
_MOST_MEMBERS = 20  # of a class that setters do not use
_MOST_STEPS = 3  # up WordNet's classes, to one that is familiar and does not leak


class Drawn(NamedTuple):
    entry: Entry
    cue: Short
    source: str
    sense: str  # the same for the cues of one sense
    discount: float
    wordnet_sense: int | None = None


def _from_wordnet(stock: Stock, shortener: Shortener) -> Iterator[Drawn]:
    wordnet = stock.sources.wordnet
    for entry, senses in wordnet.senses_of.items():
        word, pos = entry
        latin = word[0].isupper() and senses[0].field in ("noun.animal", "noun.plant")
        latin &= word not in stock.reference.grid_entries
        if not PRINTABLE.fullmatch(word) or latin or is_taxon(word) or not stock.lacks(entry):
            continue
        for place, sense in enumerate(senses[:3]):
            # Of the words for an intimate part, only the first is the doctor's.
            unfit = is_abusive_sense if word == sense.words[0] else is_offensive_sense
            if not unfit(sense) and not is_offensive_use(word, sense):
                cues = (
                    name_cues(sense.definition, shortener)
                    if pos == "name"
                    else shortener.shorten(sense.definition, pos)
                )
                later = 2 * place * _LATER_SENSE
                found = [(cue, 0.0) for cue in cues]
                for cue, discount in _linked(word, sense, wordnet, stock) if not place else ():
                    if not (scored := stock.candidates.get(*entry, cue.text)):
                        found.append((cue, discount))
                    elif scored.score >= _DOUBTED:
                        found.append((cue, max(discount, _SCORES[cue.how] - USABLE - 0.04)))
                for cue, discount in found:
                    yield Drawn(entry, cue, "wordnet", sense.definition, later + discount, sense.id)


def _linked(
    word: str, sense: Sense, wordnet: WordNet, stock: Stock
) -> Iterator[tuple[Short, float]]:
    """Synonyms and near classes, where that is a main sense of theirs."""

    def words_of(other: Sense) -> list[str]:
        fit = (w for w in other.words if other.ranks[w] <= 2 and w not in VAGUE and zipf(w) > 1.5)
        return [each for each in fit if not stock.candidates.leaks(word, each)][:2]

    nominal = sense.pos in ("n", "name")
    yield from ((Short(text, "whole"), 0.06) for text in words_of(sense) if sense.pos != "name")
    for head in sense.links.get("similar", ()) if sense.satellite else ():
        yield from ((Short(text, "genus"), 0.06) for text in words_of(wordnet.senses[head]))
    for opposite in sense.links.get("opposite", ()) if sense.pos == "adj" else ():
        texts = words_of(wordnet.senses[opposite])[:1]
        yield from ((Short(f"not {text}", "whole"), 0.12) for text in texts)
    for steps in range(_MOST_STEPS if nominal else 1):
        if not (parents := sense.links.get("broader")):
            return
        sense = wordnet.senses[parents[0]]
        if sense.field == "noun.Tops" or is_abusive_sense(sense):
            return
        near = not steps and len(sense.links.get("narrower", ())) <= _MOST_MEMBERS
        if texts := [
            each for each in words_of(sense) if near or (nominal and stock.is_class(each))
        ]:
            yield from ((Short(text, "genus"), 0.02 + 0.025 * steps) for text in texts)
            return


def _from_dictionaries(stock: Stock, shortener: Shortener) -> Iterator[Drawn]:
    reference = stock.reference
    for word, glosses in reference.glosses.items():
        for gloss in glosses if word not in reference.unfit else ():
            plural = gloss.pos == "plural"
            entry = word, "x" if plural else gloss.pos
            if not stock.lacks(entry) or (gloss.source == "chambers" and _is_name(word, stock)):
                continue
            discount = _DISCOUNTS.get(gloss.source, 0) + _LATER_SENSE * min(gloss.place, 6)
            discount += 0 if gloss.current else _OUT_OF_USE
            if gloss.pos == "name":
                cues = name_cues(gloss.text, shortener)
            else:
                cues = shortener.shorten(gloss.text, "n" if plural else gloss.pos)
            for cue in cues:
                # A proverb's gloss is a sentence, whose subject is no definition.
                if cue.how == "whole" or gloss.pos == "name" or word.count(" ") < 4:
                    yield Drawn(entry, cue, gloss.source, gloss.text, discount)


def _is_name(word: str, stock: Stock) -> bool:
    return word not in stock.reference.grid_entries and word.title() in stock.sources.words


def _from_names(stock: Stock, shortener: Shortener) -> Iterator[Drawn]:
    for name, source, description in described_names(stock.reference, stock.sources.wordnet):
        if stock.lacks((name, "name")):
            for cue in name_cues(description, shortener):
                yield Drawn((name, "name"), cue, source, source, 0)


def _from_phrasal_cues(stock: Stock, _: Shortener) -> Iterator[Drawn]:
    """A set phrase that is a dictionary's synonym for a word has that word for its own cue."""
    for cue in stock.candidates:
        whole = cue.relation == "synonym" or (cue.pos != "n" and "gloss_whole" in cue.evidence)
        if whole and cue.evidence and cue.score > 0.6 and cue.text in stock.reference.phrases:
            entry = cue.text, cue.pos
            if cue.pos != "name" and stock.best(cue.text) < USABLE:
                discount = _REVERSED + 0.2 * max(0, 0.9 - cue.score)
                yield Drawn(entry, Short(cue.word, "whole"), "reversed", "reversed", discount)


# To add a source of short definitions, list it here.
SOURCES: tuple[Callable[[Stock, Shortener], Iterable[Drawn]], ...] = (
    _from_wordnet,
    _from_dictionaries,
    _from_names,
    _from_phrasal_cues,
)


def _score(drawn: Drawn, witnesses: int, stock: Stock) -> float:
    text, how, _ = drawn.cue
    if not is_familiar(text, LONGEST, _LEAST_ZIPF) or echoes(drawn.entry[0], text):
        return 0
    # A common word has many senses, so alone it is a class only if setters use it as one.
    if (
        how == "genus"
        and zipf(text) > _COMMON_ZIPF
        and " " not in text
        and not stock.is_class(text)
    ):
        return 0
    if text in _BROAD:
        return USABLE * (drawn.discount < _OUT_OF_USE / 2)
    rarity = 0.06 * max(0, _FAMILIAR_ZIPF - zipf(text))
    length = 0.025 * max(0, text.count(" ") - 2)
    return _SCORES[how] - drawn.discount - rarity - length + _AGREEMENT * (witnesses > 1)


def _add_best(stock: Stock, senses: Senses, found: list[Drawn]) -> None:
    witnesses = Counter(text for text, _ in {(each.cue.text, each.source) for each in found})
    scored = [(_score(each, witnesses[each.cue.text], stock), each) for each in found]
    taken: set[str] = set()
    for score, drawn in sorted(scored, key=lambda each: -each[0]):
        (word, pos), (text, how, inflects) = drawn.entry, drawn.cue
        relation = "synonym" if how == "whole" and " " not in text else _RELATIONS[how]
        entry = word, pos if inflects or pos == "name" else "x"
        wanted = len(taken) < _MOST_CUES and text not in taken
        if wanted and (cue := stock.add(entry, text, relation, score, vouched=True)):
            taken.add(text)
            senses.give(cue, drawn.sense, drawn.wordnet_sense)


def add_drawn(stock: Stock, senses: Senses) -> None:
    shortener = Shortener(stock.sources.forms)
    offers: dict[Entry, list[Drawn]] = defaultdict(list)
    for source in SOURCES:
        for drawn in source(stock, shortener):
            offers[drawn.entry].append(drawn)
    for _, found in sorted(offers.items()):
        _add_best(stock, senses, found)
    for entry, found in sorted(offers.items()):
        if stock.lacks(entry, USABLE + 0.05):
            repairs = [
                each._replace(cue=each.cue._replace(text=text), discount=each.discount + _REPAIRED)
                for each in found
                if each.cue.how == "whole" and (text := mended(entry, each.cue.text, stock))
            ]
            _add_best(stock, senses, repairs)
