"""The page on which people read verdicts, and mark them right or wrong."""
