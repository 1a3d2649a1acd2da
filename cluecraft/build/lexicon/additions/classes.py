"""The class that a descriptive cue names: a "Brazilian dance" is a "dance"."""

from collections.abc import Mapping

from cluecraft.build.lexicon.additions.stock import Stock

_LEAST_USES = 5  # words that setters have cued with the class
_SOLID = 0.8
_SCORE = 0.66


def add_classes(stock: Stock, class_uses: Mapping[str, float]) -> None:
    candidates, known = stock.candidates, stock.sources.words
    for entry in [each for each in candidates.of if each[1] in ("n", "name")]:
        for cue in stock.cues(entry):
            *modifiers, head = cue.text.split()
            # A set phrase need not be what it says: a "sea dog" is no dog.
            plain = len(modifiers) == 1 and cue.text not in known
            named = plain and cue.relation in ("synonym", "broader") and cue.score >= _SOLID
            usual = named and class_uses.get(head, 0) >= _LEAST_USES
            new = usual and not candidates.get(*entry, head)
            if new and (added := stock.add(entry, head, "broader", _SCORE)):
                added.sense = cue.sense
