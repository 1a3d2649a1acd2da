"""The vetter, which reads a whole surface beside its answer and says if it might offend."""

from functools import cache, lru_cache
from pathlib import Path

from cluecraft.critic.running import NETWORK, TOKENIZER, Runner, encoder
from lexicon.cues.lookup import cues
from lexicon.spelling import letters_of
from lexicon.storage.files import data_path

_MEANINGS, _WORDS_OF_MEANING = 3, 6
_REMEMBERED = 4096


@lru_cache(maxsize=256)
def _subject(answer: str) -> str:
    """The network knows few rare words, so an answer comes with its first meanings."""
    meanings: list[str] = []
    for cue in cues(letters_of(answer), _MEANINGS):
        if len(" ".join(meanings).split()) < _WORDS_OF_MEANING:
            meanings.append(cue.text)
    return f"{answer}: {' '.join(meanings)}"


def as_read(answer: str, clue: str) -> str:
    """What the network is shown."""
    return f"{clue} [SEP] {_subject(answer)}"


class Vetter:
    def __init__(self, folder: Path) -> None:
        self._network = Runner(folder / NETWORK)
        self._encoder = encoder(data_path("critic") / TOKENIZER)
        self.risk = lru_cache(_REMEMBERED)(self._risk)

    def _risk(self, answer: str, clue: str) -> float:
        """The chance that an editor would query the clue."""
        # Clues are read singly, since a value would move with the others in a batch.
        return float(self._network.outputs([self._encoder.ids(as_read(answer, clue))])[0, 0])


@cache
def vetter() -> Vetter:
    return Vetter(data_path("vetter"))
