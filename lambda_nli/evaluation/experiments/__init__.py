"""Grids of training runs, their results, and the tables and plots made from those."""
