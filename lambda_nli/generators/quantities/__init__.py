"""The `quantities` set: amounts and times, reworded so that they follow or do not."""
