"""Finding the analyses of a clue that comes with no parse."""
