"""Uses a model: load, check, verify, rank and explain."""
