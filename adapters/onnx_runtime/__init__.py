"""ONNX Runtime: bindings as nodes, execution providers and reproducers."""
