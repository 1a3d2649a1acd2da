"""How the bundled tables are found and read."""
