"""Saved work: versioned formats and safe writing."""
