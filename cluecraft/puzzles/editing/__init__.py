"""A puzzle that is open for editing, one clue at a time."""
