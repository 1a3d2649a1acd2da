"""What `check` returns."""

from dataclasses import dataclass
from html import escape

from cluecraft.core.values import Clue, Finding
from cluecraft.render.notebook import underlined

MEANINGS = {
    "sound": "it has a fair reading, and every cue is known",
    "faulty": "it breaks a rule",
    "plausible": "the mechanics add up, with some words taken on trust",
    "unparsed": "no fair reading has enough evidence; it may be a cryptic definition",
}


@dataclass(frozen=True, slots=True)
class Claim:
    """Words that the tables lack. `role` is definition, cue, indicator or link.

    `meaning` is the letters that they must stand for, the device that they must signal, or "link".
    `likelihood` is the chance that they do, if before the evidence it was even.
    """

    role: str
    text: str
    meaning: str
    likelihood: float


@dataclass(frozen=True)
class Checked:
    """A verdict on a clue. The findings, and the claims `trusted`, are its first reading's."""

    clue: str
    answer: str
    verdict: str
    readings: tuple[Clue, ...]
    findings: tuple[Finding, ...]
    trusted: tuple[Claim, ...] = ()
    mark: float = 0.0  # The critic's, from 0 to 5, of how the text reads.

    @property
    def definition_span(self) -> tuple[int, int]:
        """Where the first reading's definition lies in `clue`."""
        return self.readings[0].definition_span if self.readings else (0, 0)

    def lines(self) -> list[tuple[str, str]]:
        """Labels and what they say: the verdict, the readings and the findings."""
        lines = [(self.verdict, MEANINGS[self.verdict])]
        for rank, reading in enumerate(self.readings):
            lines.append(
                ("or" if rank else "reading", f"{reading.definition}: {reading.annotation}")
            )
        lines.append(("mark", f"{self.mark:.1f} of 5, for its surface"))
        return lines + [(f.severity, f"{f.message} [{f.code}]") for f in self.findings]

    def _repr_html_(self) -> str:
        rows = "".join(
            f'<tr><th>{label}</th><td style="text-align:left">{escape(text)}</td></tr>'
            for label, text in self.lines()
        )
        caption = f"{underlined(self.clue, self.definition_span)} <b>{escape(self.answer)}</b>"
        return f"<table><caption>{caption}</caption>{rows}</table>"
