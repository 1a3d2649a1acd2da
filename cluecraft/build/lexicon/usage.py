"""What published clues show about cues and pieces: counts only, never their text."""

from collections import Counter
from dataclasses import dataclass, field


@dataclass
class Usage:
    """Counts by letters. Each candidate's own uses are in its evidence, as "uses"."""

    answers: Counter[str] = field(default_factory=Counter)
    explained_pieces: Counter[str] = field(default_factory=Counter)  # named by a blogger
    inferred_pieces: Counter[str] = field(default_factory=Counter)  # found by their cues
    words: Counter[str] = field(default_factory=Counter)  # in the clues, in lower case
