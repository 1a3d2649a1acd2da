"""Proving a setter's own parse against the words of the clue."""
