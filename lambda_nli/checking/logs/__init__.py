"""Checks every answer in an assistant's log."""
