"""The indicators and links that the generator may print in a slot."""

from collections import defaultdict
from functools import cache, lru_cache
from math import log

from cluecraft.compiler.keywords.wordings import Pool, Wording, carrying_words
from cluecraft.devices.base import FAIR_WEIGHT, Signal
from cluecraft.grammar.indicators import is_main_verb, may_follow, suits_direction
from cluecraft.vocabulary.bundled import Vocabulary
from lexicon.storage.files import rows

# A link, or a word that joins the parts of a charade, is one that the clue could do without.
_SPARE_WORD_COST = 0.7
_UNGRAMMATICAL_FORMS = ("past",)


def _rarity(weight: int) -> float:
    return log(100 / weight)


@lru_cache(maxsize=1024)
def indicator_pool(
    vocabulary: Vocabulary, device: str, signal: Signal, direction: str | None, nested: bool
) -> Pool:
    if signal.form:
        whole = indicator_pool(vocabulary, device, signal._replace(form=""), direction, nested)
        return Pool(whole.role, tuple(each for each in whole.wordings if each.form == signal.form))
    wordings = {}
    for entry in vocabulary.indicators.get((device, signal.action), ()):
        main_verb = is_main_verb(entry)
        if (
            entry.weight >= FAIR_WEIGHT
            and entry.fits_side(signal.side)
            and suits_direction(entry, direction)
            and entry.form not in _UNGRAMMATICAL_FORMS
            # A main verb on one part would cut the sentence about the whole in two.
            and not (nested and main_verb and (signal.side, entry.form) != ("between", "verb"))
        ):
            cost = _rarity(entry.weight) + _SPARE_WORD_COST * signal.optional
            words = carrying_words(entry.text)[-1:]
            wordings[entry.text] = Wording(
                entry.text,
                cost,
                words,
                main_verbs=main_verb,
                form=entry.form,
                number="singular verb" if entry.form == "verb" else "",
            )
    return Pool("indicator", tuple(wordings.values()))


@lru_cache(maxsize=64)
def link_pool(vocabulary: Vocabulary, first: str, leads: str | None) -> Pool:
    wordings = (
        # What follows a link is its object, so it can hold no main verb of its own.
        Wording(
            link.text,
            _rarity(link.weight) + _SPARE_WORD_COST,
            form=link.form.removeprefix("verb-"),
            main_verbs=first == "definition" or is_main_verb(link),
            number="singular verb"
            if link.text.split()[0].endswith("s") and "verb" in link.form
            else "",
        )
        for link in vocabulary.links
        if link.weight >= FAIR_WEIGHT and may_follow(link, first) and leads in (link.leads, None)
    )
    return Pool("link", tuple(wordings))


@lru_cache
def fixed_word(word: str, is_order: bool) -> Pool:
    return Pool("indicator", (Wording(word, _SPARE_WORD_COST, main_verbs=is_order),))


@cache
def lead_in_pools() -> dict[str, Pool]:
    """By the form of the indicator that follows."""
    found = defaultdict(list)
    for text, form, leads in rows("lead-ins.tsv"):
        number = "singular verb" if any(word.endswith("s") for word in text.split()) else ""
        wording = Wording(text, _SPARE_WORD_COST, main_verbs=form == "verb", number=number)
        for led in leads.split():
            found[led].append(wording)
    return {led: Pool("indicator", tuple(wordings)) for led, wordings in found.items()}
