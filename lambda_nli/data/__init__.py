"""NLI pair files, labels and named data sets."""
