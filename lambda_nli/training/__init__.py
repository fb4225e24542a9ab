"""What AllenNLP's trainer is given: metrics, an optimizer, a checkpointer and a callback."""
