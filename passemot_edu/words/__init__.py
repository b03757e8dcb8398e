"""Folding, letter values, the lexicon and its data."""
