"""The model-written definitions in `data/definitions`."""

from collections.abc import Sequence

from cluecraft.build.lexicon.additions.stock import Stock
from cluecraft.build.lexicon.thesaurus import Row

_SCORES = {"synonym": 0.93, "broader": 0.86, "example": 0.8, "playful": 0.84}
_LITERAL_SCORE = 0.8
_STEP = 0.02  # for each later cue of a row, and each later row
_MOST_STEPS = 5


def add_written(stock: Stock, rows: Sequence[Row]) -> None:
    """Each row's cues, for its headword only: a phrase is seldom a fair cue for its own cues."""
    texts = set()
    for number, row in enumerate(rows, len(stock.sources.thesaurus)):
        for place, (text, relation) in enumerate(row.cues):
            steps = min(place + row.place, _MOST_STEPS)
            score = _SCORES[relation] - _STEP * steps if relation in _SCORES else _LITERAL_SCORE
            if cue := stock.add((row.word, row.pos), text, relation, score, vouched=True):
                texts.add(cue.text)
                if cue.row is None:
                    cue.row = number
    stock.sources.vectors.add(texts)
