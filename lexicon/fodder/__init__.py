"""Searches for words whose own letters serve the wordplay."""
