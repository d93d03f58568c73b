"""NVIDIA's Parakeet TDT, on onnxruntime."""
