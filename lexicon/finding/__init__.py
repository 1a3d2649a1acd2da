"""Searching a whole word list by the letters of its entries."""
