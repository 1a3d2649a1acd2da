"""Ways to spell an answer. This stage knows letters only."""
