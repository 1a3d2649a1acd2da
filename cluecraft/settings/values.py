"""What the settings files say."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from pathlib import Path

from cluecraft.settings.endpoint import Endpoint
from cluecraft.settings.sources import Source
from cluecraft.settings.styles import Style

USER_FILE = "settings.toml"
ACCENTS = ("british", "american")


@dataclass(frozen=True)
class Settings:
    """Settings are equal when they have one home and were read from the same files."""

    home: Path  # Where corpora, saved thresholds and caches are kept.
    contents: tuple[tuple[Path, bytes], ...] = field(default=(), repr=False)
    # The file that set each default.
    origins: Mapping[str, Path] = field(default_factory=dict, compare=False)
    # By key: "cues", "word_lists"...
    sources: Mapping[str, tuple[Source, ...]] = field(default_factory=dict, compare=False)
    styles: Mapping[str, Style] = field(default_factory=dict, compare=False)
    corpus: str | None = None
    measure: str | None = None
    accent: str = "british"
    style: str = "ximenean"
    min_word_score: float = 1
    writer: Endpoint = field(default_factory=Endpoint)

    @property
    def files(self) -> tuple[Path, ...]:
        return tuple(path for path, _ in self.contents)
