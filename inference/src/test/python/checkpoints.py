"""Checkpoints of the real architectures, tiny or at full size, in which every tensor is random."""

import hashlib
from pathlib import Path

import torch
from laya.common import build_model
from safetensors.torch import save_file
from tensors import randomised
from transformers import Qwen3_5ForCausalLM, Qwen3_5TextConfig
from vegaml._common import VegaEngine, adapter_state, attach_adapter
from vocabularies import Json, write_json, write_laya_tokenizer, write_qwen_tokenizer


def write_laya(folder: Path, texts: list[str], full: bool) -> None:
    torch.manual_seed(1)
    layers = 22 if full else 4
    encoder = {
        "model_type": "modernbert",
        "vocab_size": write_laya_tokenizer(folder / "tokenizer", texts, 256_000 if full else None),
        "hidden_size": 768 if full else 128,
        "intermediate_size": 1152 if full else 48,
        "num_hidden_layers": layers,
        "num_attention_heads": 12 if full else 4,
        "local_attention": 128,
        "layer_types": ["sliding_attention" if layer % 3 else "full_attention" for layer in range(layers)],
        "rope_parameters": {
            "full_attention": {"rope_type": "default", "rope_theta": 160_000},
            "sliding_attention": {"rope_type": "default", "rope_theta": 160_000 if full else 40_000},
        },
        "norm_eps": 1e-5,
        "pad_token_id": 0,
        **dict.fromkeys(["bos_token_id", "eos_token_id", "cls_token_id", "sep_token_id"], 1),
    }
    agent = {
        "encoder": "random",
        "max_len": 1024,
        "head_max_len": 256 if full else 512,
        "head_layers": 2,
        "act_costs": {"escalate": 0.5},
        "temperature": [1, 1, 1] if full else [0.9, 0.7, 1.3],
        "temperature_by_options": {} if full else {"choice:11+": 0.5, "choice:3-5": 0.6, "choice:6-10": 2},
    }
    write_json(folder / "encoder/config.json", encoder)
    write_json(folder / "rl_agent_config.json", agent)
    tensors = randomised(build_model(agent, str(folder / "encoder"), pretrained=False).state_dict(), torch.float16)
    # Sharper scores than random weights give, so that a wrong logit moves a probability.
    tensors["scorer.3.weight"] *= 4
    tensors["temperature"] = tensors["temperature"].float()
    save_file(tensors, folder / "model.safetensors")


def write_backbone(folder: Path, texts: list[str], full: bool) -> Json:
    layers = 24 if full else 9
    text: Json = {
        "model_type": "qwen3_5_text",
        "vocab_size": write_qwen_tokenizer(folder, texts, 248_320 if full else None),
        "hidden_size": 1024 if full else 32,
        "intermediate_size": 3584 if full else 48,
        "num_hidden_layers": layers,
        "layer_types": ["full_attention" if layer % 4 == 3 else "linear_attention" for layer in range(layers)],
        "num_attention_heads": 8 if full else 4,
        "num_key_value_heads": 2,
        "head_dim": 256 if full else 32,
        "linear_num_key_heads": 16 if full else 2,
        "linear_num_value_heads": 16 if full else 4,
        # From 64 by 64 up, ONNX Runtime takes the code path that the real model takes.
        "linear_key_head_dim": 128 if full else 64,
        "linear_value_head_dim": 128 if full else 64,
        "linear_conv_kernel_dim": 4,
        "rms_norm_eps": 1e-6,
        "tie_word_embeddings": True,
        "rope_parameters": {
            "rope_type": "default",
            "rope_theta": 10_000_000,
            "partial_rotary_factor": 0.25,
            "mrope_section": [11, 11, 10] if full else [2, 1, 1],
            "mrope_interleaved": True,
        },
    }
    write_json(folder / "config.json", {"model_type": "qwen3_5", "tie_word_embeddings": True, "text_config": text})
    with torch.device("meta"):
        shapes = Qwen3_5ForCausalLM(Qwen3_5TextConfig(**text)).model.state_dict()
    tensors = {}
    for name, values in randomised(shapes, torch.bfloat16).items():
        if name.endswith("A_log"):
            values = 4 * values.float() - 3  # Some heads remember far back.
        elif name.endswith("linear_attn.norm.weight"):
            values = values.float()
        elif name.endswith("norm.weight"):
            values = values - 1
        tensors["model.language_model." + name] = values
    shard = "model.safetensors-00001-of-00001.safetensors"
    save_file(tensors, folder / shard, metadata={"format": "pt"})
    write_json(folder / "model.safetensors.index.json", {"metadata": {}, "weight_map": dict.fromkeys(tensors, shard)})
    return text


def calibration(shift: float, yes_no: str) -> Json:
    return {
        "theta": [[round(float(weight), 3) for weight in 0.15 * row] for row in torch.randn(3, 5)],
        "conformal": {
            kind: {"0.1": round(level + shift, 3), "0.05": round(level + shift + 0.04, 3)}
            for kind, level in (("choice", 0.9), ("score", 0.75), (yes_no, 0.58))
        },
        "abstain_threshold": {"0.05": 0.9, "0.1": 0.55 + shift},
        "default_risk": "0.1",
        "unbound_threshold": 0.6 + 10 * shift,
    }


def write_vega(folder: Path, texts: list[str], full: bool) -> None:
    torch.manual_seed(2)
    backbone = write_backbone(folder / "backbone", texts, full)
    config: Json = {
        "d_model": backbone["hidden_size"],
        "feature_layers": [13, 19] if full else [5, 7],
        "option_layers": [19] if full else [6, 7],
        "latent_dim": 64 if full else 8,
        "world_dim": 256 if full else 16,
        "proj_hidden": 2048 if full else 40,
        "ssm_state": 32 if full else 6,
        "dt_max": 0.5,
        "force_max": 20.0,
        "n_steps": 12,
        "settle_eps": 0.01 if full else 0.3,
        "max_len": 73_728 if full else 1024,
        "opt_max_tokens": 32,
        "query_first_max_state": 4096 if full else 450,
        "memory_chunks": 16,
        "memory_min_tokens": 128,
        "memory_chunk_tokens": 128,
        # Older checkpoints, the published one among them, have another word for this type.
        "calibration": calibration(0, "noul"),
    }
    write_json(folder / "vega_config.json", config)
    engine = VegaEngine(config["d_model"], 2, len(config["option_layers"]), config)
    tensors = randomised(engine.state_dict(), torch.float32)
    tensors["log_kappa"] -= 1
    tensors["well.net.4.bias"][-2] += 1.5  # Wide wells, so that several options share the probability.
    save_file(tensors, folder / "engine.safetensors")
    engine_hash = hashlib.sha256((folder / "engine.safetensors").read_bytes()).hexdigest()

    adapters: dict[str, Json] = {
        "first": {"rank": 32 if full else 4, "alpha": 2, "gate_threshold": 0.5},
        "second": {"rank": 16 if full else 2, "alpha": 1.5, "gate_threshold": 0.45},
        "foreign": {"rank": 1, "alpha": 1, "base_engine_sha256": "0" * 64},
        "ungated": {"rank": 1, "alpha": 1, "gate_trained": False},
    }
    for index, (name, own) in enumerate(adapters.items()):
        common = {"name": name, "gate_trained": True, "base_engine_sha256": engine_hash}
        fitted = calibration(0.01 * (index + 1), "boolean")
        write_json(folder / f"adapters/{name}.json", {**common, **own, "calibration": fitted})
        shapes = adapter_state(engine, attach_adapter(engine, own["rank"], own["alpha"]))
        save_file(randomised(shapes, torch.float32), folder / f"adapters/{name}.safetensors")


WRITERS = {"laya": write_laya, "vega": write_vega}
