"""Word lists, exercises, marking and revision."""
