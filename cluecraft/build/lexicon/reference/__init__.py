"""Reads the open reference works in `lexical/`, and draws short cues from their glosses."""
