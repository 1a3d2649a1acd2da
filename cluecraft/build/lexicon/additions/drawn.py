"""Short cues from glosses, for the words that still lack a good one."""

from collections import Counter, defaultdict
from collections.abc import Callable, Iterable, Iterator
from typing import NamedTuple

from cluecraft.build.lexicon.additions.stock import Stock
from cluecraft.build.lexicon.decency import is_abusive_sense, is_offensive_use
from cluecraft.build.lexicon.frequency import zipf
from cluecraft.build.lexicon.reference.names import described_names, name_cues
from cluecraft.build.lexicon.reference.shortening import VAGUE, Short, Shortener
from cluecraft.build.lexicon.senses import Senses
from cluecraft.build.lexicon.sources import is_taxon
from cluecraft.build.lexicon.thesaurus import PRINTABLE
from cluecraft.build.lexicon.wordnet import Entry, Sense, WordNet

_SCORES = {"whole": 0.74, "opening": 0.66, "kind": 0.67, "genus": 0.61}
_RELATIONS = {"whole": "gloss", "opening": "gloss", "kind": "broader", "genus": "broader"}
_DISCOUNTS = {"chambers": 0.05, "labels": 0.05}
_LATER_SENSE = 0.025  # for each sense before it
_OUT_OF_USE = 0.13
_AGREEMENT = 0.04  # for a cue that two sources give
_FAMILIAR_ZIPF = 3.2
_MOST_CUES = 6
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
        if not PRINTABLE.fullmatch(word) or is_taxon(word) or not stock.lacks(entry):
            continue
        for place, sense in enumerate(senses[:3]):
            if not is_abusive_sense(sense) and not is_offensive_use(word, sense):
                cues = (
                    name_cues(sense.definition, shortener)
                    if pos == "name"
                    else shortener.shorten(sense.definition, pos)
                )
                later = 2 * place * _LATER_SENSE
                found = [(cue, 0.0) for cue in cues]
                # What the models have scored already is left to them.
                linked = _linked(word, sense, wordnet, stock) if not place else ()
                found += [each for each in linked if not stock.candidates.get(*entry, each[0].text)]
                for cue, discount in found:
                    yield Drawn(entry, cue, "wordnet", sense.definition, later + discount, sense.id)


def _linked(
    word: str, sense: Sense, wordnet: WordNet, stock: Stock
) -> Iterator[tuple[Short, float]]:
    """Synonyms and near classes, where that is a main sense of theirs."""

    def words_of(other: Sense) -> list[str]:
        fit = (w for w in other.words if other.ranks[w] <= 2 and w not in VAGUE and zipf(w) > 2.5)
        return [each for each in fit if not stock.candidates.leaks(word, each)][:2]

    yield from ((Short(text, "whole"), 0.06) for text in words_of(sense) if sense.pos != "name")
    for head in sense.links.get("similar", ()) if sense.satellite else ():
        yield from ((Short(text, "genus"), 0.06) for text in words_of(wordnet.senses[head]))
    for steps in range(_MOST_STEPS if sense.pos in ("n", "name") else 1):
        if not (parents := sense.links.get("broader")):
            return
        sense = wordnet.senses[parents[0]]
        if sense.field == "noun.Tops" or is_abusive_sense(sense):
            return
        if texts := words_of(sense):
            yield from ((Short(text, "genus"), 0.02 + 0.025 * steps) for text in texts)
            return


def _from_dictionaries(stock: Stock, shortener: Shortener) -> Iterator[Drawn]:
    reference = stock.reference
    for word, glosses in reference.glosses.items():
        for gloss in glosses if word not in reference.slurs else ():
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
            yield from (Drawn(entry, cue, gloss.source, gloss.text, discount) for cue in cues)


def _is_name(word: str, stock: Stock) -> bool:
    return word not in stock.reference.grid_entries and word.title() in stock.sources.words


def _from_names(stock: Stock, shortener: Shortener) -> Iterator[Drawn]:
    for name, source, description in described_names(stock.reference, stock.sources.wordnet):
        if stock.lacks((name, "name")):
            for cue in name_cues(description, shortener):
                yield Drawn((name, "name"), cue, source, source, 0)


# To add a source of short definitions, list it here.
SOURCES: tuple[Callable[[Stock, Shortener], Iterable[Drawn]], ...] = (
    _from_wordnet,
    _from_dictionaries,
    _from_names,
)


def _score(drawn: Drawn, witnesses: int) -> float:
    text, how, _ = drawn.cue
    rarity = 0.06 * max(0, _FAMILIAR_ZIPF - zipf(text))
    length = 0.02 * max(0, text.count(" ") - 2)
    return _SCORES[how] - drawn.discount - rarity - length + _AGREEMENT * (witnesses > 1)


def add_drawn(stock: Stock, senses: Senses) -> None:
    shortener = Shortener(stock.sources.forms)
    offers: dict[Entry, list[Drawn]] = defaultdict(list)
    for source in SOURCES:
        for drawn in source(stock, shortener):
            offers[drawn.entry].append(drawn)
    for (word, pos), found in sorted(offers.items()):
        witnesses = Counter(text for text, _ in {(each.cue.text, each.source) for each in found})
        scored = [(_score(each, witnesses[each.cue.text]), each) for each in found]
        taken: set[str] = set()
        for score, (_, (text, how, inflects), _, sense, _, known) in sorted(
            scored, key=lambda each: -each[0]
        ):
            relation = "synonym" if how == "whole" and " " not in text else _RELATIONS[how]
            entry = word, pos if inflects or pos == "name" else "x"
            if len(taken) < _MOST_CUES and (cue := stock.add(entry, text, relation, score)):
                taken.add(text)
                senses.give(cue, sense, known)
