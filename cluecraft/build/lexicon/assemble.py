"""Lays the scored cues out as the tables that the lexicon reads."""

from collections import defaultdict
from functools import cache, partial

import numpy as np

from cluecraft.build.lexicon.candidates import Candidates
from cluecraft.build.lexicon.frequency import british, everyday, zipf
from cluecraft.build.lexicon.heads import head_place
from cluecraft.build.lexicon.phrases import PhraseCounts
from cluecraft.build.lexicon.sources import Sources
from cluecraft.build.lexicon.thesaurus import PRINTABLE
from cluecraft.build.lexicon.wordnet import Entry
from cluecraft.build.lexicon.writer import Table
from lexicon.cues.lookup import RELATION_BITS, RELATIONS, SCORE_STEPS
from lexicon.morphology.words import COST_STEP
from lexicon.spelling import letters_of
from lexicon.storage.entries import INFLECTION_CODES, PARTS_OF_SPEECH


def _order(text: str) -> tuple[str, str]:
    return text.lower(), text


def _lines(texts: list[str]) -> Table:
    return np.frombuffer("".join(f"{text}\n" for text in texts).encode(), np.uint8)


def cue_tables(sources: Sources, candidates: Candidates, phrases: PhraseCounts) -> dict[str, Table]:
    # A phrase with no cue is of no use, and there are tens of thousands.
    entries = sorted(
        (
            e
            for e in sources.entries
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
    return {
        "texts": _lines(texts),
        "text-lengths": np.array([len(text.encode()) + 1 for text in texts], np.uint8),
        "headword-texts": np.diff([numbers[word] for word, _ in entries], prepend=0).astype(
            np.uint16
        ),
        "headword-pos": np.array([PARTS_OF_SPEECH.index(pos) for _, pos in entries], np.uint8),
        "cue-counts": np.array([len(group) for group in groups], np.uint8),
        "cue-texts": np.array([numbers[each.text] for each in cues], np.uint32),
        "cue-scores": np.array([round(each.score * SCORE_STEPS) for each in cues], np.uint8),
        "cue-kinds": np.array(kinds, np.uint8),
        "cue-senses": np.array([each.sense for each in cues], np.uint32),
        "entries": _entry_table(sources, phrases, {entry: at for at, entry in enumerate(entries)}),
    }


def _entry_table(sources: Sources, phrases: PhraseCounts, numbers: dict[Entry, int]) -> Table:
    codes: dict[str, list[str]] = {
        w: [] for w in british() if PRINTABLE.fullmatch(w) and zipf(w) >= 2
    }
    for form, readings in sources.forms.readings.items():
        for base, pos, inflection in sorted(readings, key=lambda each: -readings[each]):
            if (base, pos) in numbers:
                code = INFLECTION_CODES[inflection]
                seldom = sources.forms.is_seldom(form, base, pos, inflection)
                codes.setdefault(form, []).append(
                    f"{code.upper() if seldom else code}{numbers[base, pos]}"
                )
    fields = defaultdict(list)
    for form in sorted(codes, key=lambda f: (-phrases.zipf(f), f not in everyday(), f.swapcase())):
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
