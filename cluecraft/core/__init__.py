"""Values, answers, errors and limits: what every other floor is built from."""
