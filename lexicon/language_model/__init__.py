"""Which words follow which."""
