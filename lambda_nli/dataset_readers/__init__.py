"""From pair files to AllenNLP instances and batches."""
