"""Compiles the bundled lexicon from its sources. Needs the `build` extra."""
