"""From an answer to clues: rubrics, then expansions, then keyword sets or written clues."""
