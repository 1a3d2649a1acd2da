"""From rubrics to keyword sets: cues, then association."""
