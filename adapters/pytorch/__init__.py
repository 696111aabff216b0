"""The back ends that run torch bindings: eager mode, torch.compile and ExecuTorch."""
