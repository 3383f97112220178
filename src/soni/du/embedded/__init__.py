"""The embedded tier: a frozen ONNX encoder and small learnt heads."""
