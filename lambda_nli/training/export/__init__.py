"""Turns a trained archive into a folder that `runtime` can serve."""
