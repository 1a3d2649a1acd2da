"""What the words of one clue could be: cues, definitions, indicators and links."""
