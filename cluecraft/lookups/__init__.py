"""The lists that a setter opens while composing: cues, indicators, and words by their letters."""
