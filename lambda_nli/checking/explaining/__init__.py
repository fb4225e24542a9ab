"""Draws the answer for one pair, as a page or a picture."""
