"""Cues, abbreviations and indicators."""
