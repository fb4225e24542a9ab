"""Pairs whose sentences differ in who did what to whom."""
