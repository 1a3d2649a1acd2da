"""A function for each command. Each gathers the context once, and passes it down."""
