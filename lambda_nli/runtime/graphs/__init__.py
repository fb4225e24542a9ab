"""Writes a transformer's ONNX graph from its weights, with NumPy and ONNX alone."""
