"""Natural language inference that notices who did what, when, where and how many."""

__version__ = "0.1.0"
