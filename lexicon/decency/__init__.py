"""Keeping clues from insulting, accusing or joking at the cost of people."""
