"""Lays the scored cues out as the tables that the lexicon reads."""

from collections import defaultdict
from functools import cache, partial

import numpy as np
from numpy.typing import NDArray

from cluecraft.build.lexicon.additions.stock import Stock, key_of
from cluecraft.build.lexicon.frequency import british, everyday, zipf
from cluecraft.build.lexicon.heads import head_place
from cluecraft.build.lexicon.phrases import PhraseCounts
from cluecraft.build.lexicon.thesaurus import PRINTABLE
from cluecraft.build.lexicon.wordnet import Entry
from cluecraft.build.lexicon.writer import Table
from lexicon.cues.lookup import RELATION_BITS, RELATIONS, SCORE_STEPS
from lexicon.morphology.words import COST_STEP
from lexicon.offensive import is_offensive
from lexicon.spelling import letters_of
from lexicon.storage.entries import INFLECTION_CODES, PARTS_OF_SPEECH


def _order(text: str) -> tuple[str, str]:
    return text.lower(), text


def _lines(texts: list[str]) -> Table:
    return np.frombuffer("".join(f"{text}\n" for text in texts).encode(), np.uint8)


def cue_tables(stock: Stock, phrases: PhraseCounts) -> dict[str, Table]:
    sources, candidates = stock.sources, stock.candidates
    # A phrase with no cue is of no use, and there are tens of thousands.
    entries = sorted(
        (
            e
            for e in sources.entries | stock.added
            if " " not in e[0]
            or candidates.of.get(e)
            or (e in sources.wordnet.senses_of and phrases.zipf(e[0]) > 2)
        ),
        key=lambda entry: (_order(entry[0]), entry[1]),
    )
    groups = [
        sorted(
            candidates.of.get(entry, {}).values(), key=lambda each: (each.sense, _order(each.text))
        )
        for entry in entries
    ]
    cues = [each for group in groups for each in group]
    texts = sorted({word for word, _ in entries} | {each.text for each in cues}, key=_order)
    numbers = {text: number for number, text in enumerate(texts)}
    head = cache(partial(head_place, sources))
    kinds = [RELATIONS.index(c.relation) | head(c.text, c.pos) << RELATION_BITS for c in cues]
    cue_texts = np.array([numbers[each.text] for each in cues], np.uint32)
    return {
        "texts": _lines(texts),
        "text-lengths": np.array([len(text.encode()) + 1 for text in texts], np.uint8),
        "headword-texts": np.diff([numbers[word] for word, _ in entries], prepend=0).astype(
            np.uint16
        ),
        "headword-pos": np.array([PARTS_OF_SPEECH.index(pos) for _, pos in entries], np.uint8),
        "cue-counts": np.array([len(group) for group in groups], np.uint8),
        "cue-texts": cue_texts,
        "cued-counts": np.bincount(cue_texts, minlength=len(texts)).astype(np.uint16),
        # Each text's cues in turn, by the step from the one before, which compresses well.
        "cued-steps": _steps(cue_texts),
        "cue-scores": np.array([round(each.score * SCORE_STEPS) for each in cues], np.uint8),
        "cue-kinds": np.array(kinds, np.uint8),
        "cue-senses": np.array([each.sense for each in cues], np.uint32),
        "entries": _entry_table(stock, phrases, {entry: at for at, entry in enumerate(entries)}),
    }


def _steps(cue_texts: NDArray[np.uint32]) -> Table:
    places = np.argsort(cue_texts, kind="stable")
    same_text = np.diff(cue_texts[places], prepend=-1) == 0
    return np.where(same_text, np.diff(places, prepend=0), places).astype(np.uint32)


def _entry_table(stock: Stock, phrases: PhraseCounts, numbers: dict[Entry, int]) -> Table:
    codes: dict[str, list[str]] = {
        w: [] for w in british() if PRINTABLE.fullmatch(w) and zipf(w) >= 2
    }
    main = set(codes)
    for form, entry, inflection in stock.readings():
        if entry in numbers:
            code = INFLECTION_CODES[inflection]
            code = code.upper() if stock.is_seldom(form, *entry, inflection) else code
            codes.setdefault(form, []).append(f"{code}{numbers[entry]}")
            main.update([form] * (entry not in stock.added))
    spelt = set(map(key_of, codes))
    # A phrase with no cue still gives an answer its word breaks.
    for phrase in sorted(stock.reference.phrases):
        if key_of(phrase) not in spelt and not is_offensive(phrase):
            codes[phrase] = []
    for title in [form for form in codes if form.istitle() and phrases.is_ordinary(form)]:
        codes.setdefault(title.lower(), [])
        main.update([title.lower()] * (title in main))

    def likeliest_first(form: str) -> tuple[object, ...]:
        return form not in main, -phrases.zipf(form), form not in everyday(), form.swapcase()

    fields = defaultdict(list)
    for form in sorted(codes, key=likeliest_first):
        if key := letters_of(form).lower():
            spelling = "" if form == key else form
            fields[key].append(
                f"{spelling}:{round(10 * phrases.zipf(form))}:{' '.join(codes[form])}"
            )
    return {key: "\t".join(found) for key, found in fields.items()}


def piece_tables(costs: dict[str, float]) -> dict[str, Table]:
    steps = np.array(list(costs.values())) / COST_STEP
    return {
        "pieces": _lines(list(costs)),
        "piece-costs": steps.round().clip(0, 255).astype(np.uint8),
    }
