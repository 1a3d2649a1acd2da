"""Whole clues: a definition with its wordplay, and the forms that have no plain wordplay."""
