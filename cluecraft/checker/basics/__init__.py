"""The values and the facts about an answer that every part of the checker uses."""
