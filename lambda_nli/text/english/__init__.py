"""Each English word list, once."""
