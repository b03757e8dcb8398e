"""DataFrames, and charts drawn from those DataFrames."""
