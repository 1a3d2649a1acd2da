"""The forms and rules of a clue, for the compiler and the checker alike."""
