"""The settings, vocabulary, associator and models of one call: gathered once, and passed down."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, fields
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING

from cluecraft.settings.values import Settings

if TYPE_CHECKING:
    from cluecraft.corpus.associator import Associator
    from cluecraft.corpus.vectors import WordVectors
    from cluecraft.critic.marking import Critic
    from cluecraft.theme import Theme
    from cluecraft.vocabulary.bundled import Vocabulary
    from lexicon.language_model.fluency import Model


@dataclass(frozen=True)
class Context:
    """Each part is imported and opened on first use, so a command pays only for what it needs."""

    settings: Settings
    read_clues: Callable[[Path], list[str]]  # Puzzle files are read on a floor above.
    style: str | None = None
    accent: str | None = None
    corpus: str | None = None
    measure: str | None = None
    threshold: float | str | None = None

    @cached_property
    def vocabulary(self) -> "Vocabulary":
        from cluecraft.devices import devices
        from cluecraft.vocabulary.choosing import vocabulary_under

        added = tuple(entry for device in devices().values() for entry in device.indicators)
        return vocabulary_under(self.settings, self.style, self.accent, added, self.read_clues)

    @cached_property
    def associator(self) -> "Associator":
        from cluecraft.corpus.associator import associator

        return associator(self.settings, self.corpus, self.measure, self.threshold)

    @cached_property
    def vectors(self) -> "WordVectors":
        from cluecraft.corpus.vectors import word_vectors

        return word_vectors()

    @cached_property
    def model(self) -> "Model":
        from lexicon.language_model.fluency import model

        return model()

    def theme(self, typed: str | Iterable[str] | None) -> "Theme | None":
        if not typed:
            return None
        from cluecraft.theme import read_theme

        return read_theme(typed, self.vocabulary, self.associator)

    @cached_property
    def critic(self) -> "Critic":
        from cluecraft.critic.marking import critic

        return critic()

    def __getstate__(self) -> dict[str, object]:
        """A worker process opens the parts for itself."""
        return {field.name: getattr(self, field.name) for field in fields(self)}
