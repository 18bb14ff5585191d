"""Random values for a network's tensors."""

import torch

Tensors = dict[str, torch.Tensor]


def randomised(shapes: Tensors, dtype: torch.dtype) -> Tensors:
    """Also moves norms, biases and mixes off their neutral values, where an error in them would not show."""
    tensors = {}
    for name, like in shapes.items():
        values = torch.randn(like.shape)
        if name.endswith("_sd"):
            values = 1 + values.abs()
        elif like.dim() <= 1:
            values = 0.3 * values + (1 if name.endswith(".weight") else 0)
        elif not any(table in name for table in ("emb", "mix", "_mu", "memory.pos")):
            values /= like.shape[-1] ** 0.5
        tensors[name] = values.to(dtype)
    return tensors
