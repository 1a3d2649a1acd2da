"""Definitions that join the lexicon after its models are fitted, and are scored by rule."""
