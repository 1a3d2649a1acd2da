"""Build-time code for the language model, the phrase tables and the fodder word list."""
