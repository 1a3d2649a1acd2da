"""The class that a descriptive cue names: a "Brazilian dance" is a "dance"."""

from cluecraft.build.lexicon.additions.stock import Stock

_SOLID = 0.8
_SCORE = 0.66


def add_classes(stock: Stock) -> None:
    candidates, known = stock.candidates, stock.sources.words
    for entry in [each for each in candidates.of if each[1] in ("n", "name")]:
        for cue in stock.cues(entry):
            *modifiers, head = cue.text.split()
            # A set phrase need not be what it says: a "sea dog" is no dog.
            plain = len(modifiers) == 1 and cue.text not in known
            named = plain and cue.relation in ("synonym", "broader") and cue.score >= _SOLID
            new = named and stock.is_class(head) and not candidates.get(*entry, head)
            if new and (added := stock.add(entry, head, "broader", _SCORE)):
                added.sense = cue.sense
