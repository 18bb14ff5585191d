"""Tiny language models in which every tensor is random. Between them they have every variation that is supported."""

import json
from pathlib import Path

import torch
from safetensors.torch import save_file
from tensors import randomised
from tokenizers import Regex, Tokenizer, models, normalizers, pre_tokenizers
from transformers import AutoConfig, AutoModelForCausalLM
from transformers.models.qwen2.tokenization_qwen2 import PRETOKENIZE_REGEX
from vocabularies import Json, save, train, write_json

SPECIAL = ["<|endoftext|>", "<|open|>", "<|close|>", "<think>", "</think>"]
# Not all two-letter labels are one token, so some must be passed over.
LABELS = "\n".join(["yes", "Yes", "no", "No", *("A" + letter for letter in "ABCEFGHJKLMNPRSTUV")])

# These use what the published templates of each family use.
PLAIN = (
    "{% for turn in messages %}{% if loop.first and turn['role'] != 'system' %}"
    "{{ '<|open|>system\\nBe brief.<|close|>\\n' }}{% endif %}"
    "{{ '<|open|>' + turn['role'] + '\\n' + turn['content'] + '<|close|>\\n' }}{% endfor %}"
    "{% if not add_generation_prompt is defined %}{% set add_generation_prompt = false %}{% endif %}"
    "{% if add_generation_prompt %}{{ '<|open|>assistant\\n' }}{% endif %}"
)
TRIMMING = """{{- bos_token }}
{%- if not tools is defined %}
    {%- set tools = none %}
{%- endif %}
{#- A note, with white space to strip. #}
{%- if tools is not none %}
    {{- raise_exception('No tools.') }}
{%- endif %}
{% for turn in messages[0:] %}
    {% if turn.role == 'user' %}
<|open|>user
{{ turn['content'] | trim }}<|close|>
    {% endif %}
{% endfor %}
{{- '<|open|>assistant\\n\\n' if add_generation_prompt }}
"""
THINKING = """{%- macro text_of(content, strict=false) %}
    {%- if content is string %}{{- content }}{%- else %}{{- raise_exception('Not text.') }}{%- endif %}
{%- endmacro %}
{%- set seen = namespace(searching=true, last=messages|length - 1) %}
{%- for turn in messages[::-1] %}
    {%- set text = text_of(turn.content) %}
    {%- if seen.searching and not(text.startswith('<result>') and text.endswith('</result>')) %}
        {%- set seen.searching = false %}
    {%- endif %}
{%- endfor %}
{%- if seen.searching or seen.last != 0 %}{{- raise_exception('No question.') }}{%- endif %}
{%- for turn in messages %}
    {{- '<|open|>' + turn.role + '\\n' + text_of(turn.content) + '<|close|>\\n' }}
{%- endfor %}
{{- '<|open|>assistant\\n' }}
{%- if enable_thinking is defined and enable_thinking is false %}
    {{- '<think>\\n\\n</think>\\n\\n' }}
{%- else %}
    {{- '<think>\\n' }}
{%- endif %}
"""

SHAPE: Json = {
    "hidden_size": 32,
    "intermediate_size": 40,
    "num_hidden_layers": 2,
    "num_attention_heads": 4,
    "num_key_value_heads": 2,
    "max_position_embeddings": 2048,
    "rms_norm_eps": 1e-5,
}
STRETCH = {"factor": 8.0, "low_freq_factor": 1.0, "high_freq_factor": 4.0, "original_max_position_embeddings": 256}
CONFIGS: dict[str, Json] = {
    "llama": {
        "model_type": "llama",
        "head_dim": 16,
        "rope_theta": 5000.0,
        "rope_scaling": {"rope_type": "llama3", **STRETCH},
        "tie_word_embeddings": True,
    },
    "llama2": {"model_type": "llama", "num_key_value_heads": 4, "attention_bias": True},
    "qwen2": {"model_type": "qwen2", "rope_theta": 1e6, "sliding_window": 16, "use_sliding_window": False},
    "qwen3": {
        "model_type": "qwen3",
        "head_dim": 16,
        "rope_parameters": {"rope_type": "default", "rope_theta": 1e5},
        "tie_word_embeddings": True,
    },
    "qwen3_5": {
        "model_type": "qwen3_5_text",
        "num_hidden_layers": 4,
        "layer_types": ["linear_attention", "full_attention"] * 2,
        "head_dim": 32,
        "linear_num_key_heads": 1,
        "linear_num_value_heads": 2,
        "linear_key_head_dim": 64,
        "linear_value_head_dim": 64,
        "linear_conv_kernel_dim": 4,
        "rope_parameters": {
            "rope_type": "default",
            "rope_theta": 1e7,
            "partial_rotary_factor": 0.25,
            "mrope_section": [2, 1, 1],
            "mrope_interleaved": True,
        },
        "tie_word_embeddings": True,
    },
}
TEMPLATES = {"llama": TRIMMING, "llama2": PLAIN, "qwen2": PLAIN, "qwen3": THINKING, "qwen3_5": THINKING}
PRECISIONS = {"llama2": torch.float16, "qwen2": torch.float32}


def write_byte_level(folder: Path, texts: list[str]) -> int:
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer = normalizers.NFC()
    words = pre_tokenizers.Split(Regex(PRETOKENIZE_REGEX), behavior="isolated")
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([words, pre_tokenizers.ByteLevel(False, use_regex=False)])
    train(tokenizer, [*texts, *[LABELS] * 1000], SPECIAL, pre_tokenizers.ByteLevel.alphabet())
    return save(folder, json.loads(tokenizer.to_str()), None, list)


def write_sentence_piece(folder: Path, texts: list[str]) -> int:
    """As Llama 2's: a mark before each stretch of text, no splitting, and bytes for what is unknown."""
    tokenizer = Tokenizer(models.BPE(unk_token=SPECIAL[0], fuse_unk=True, byte_fallback=True))
    tokenizer.normalizer = normalizers.Sequence([normalizers.Prepend("▁"), normalizers.Replace(" ", "▁")])
    tokenizer.pre_tokenizer = pre_tokenizers.Split(Regex(r"\n|▁?[^▁\n]+"), behavior="isolated")
    fallback = [f"<0x{byte:02X}>" for byte in range(256)]
    train(tokenizer, [*texts, *["\n" + LABELS] * 1000], [*SPECIAL, *fallback], [chr(code) for code in range(33, 127)])
    contents = json.loads(tokenizer.to_str())
    contents["pre_tokenizer"] = None
    contents["added_tokens"] = [token for token in contents["added_tokens"] if token["content"] in SPECIAL]
    return save(folder, contents, None, " ".join)


def write_language_model(name: str, folder: Path, texts: list[str]) -> None:
    torch.manual_seed(list(CONFIGS).index(name))
    vocabulary = (write_sentence_piece if name == "llama2" else write_byte_level)(folder, texts)
    roles: Json = {"tokenizer_class": "PreTrainedTokenizerFast", "bos_token": SPECIAL[0], "eos_token": SPECIAL[2]}
    if name == "qwen3_5":
        (folder / "chat_template.jinja").write_text(TEMPLATES[name], encoding="utf-8")
    elif name == "qwen2":
        roles["chat_template"] = [{"name": "tools", "template": ""}, {"name": "default", "template": TEMPLATES[name]}]
    else:
        roles["chat_template"] = TEMPLATES[name]
    write_json(folder / "tokenizer_config.json", roles)

    config = {**SHAPE, **CONFIGS[name], "vocab_size": vocabulary}
    tied = config.get("tie_word_embeddings", False)
    whole = {"model_type": "qwen3_5", "tie_word_embeddings": tied, "text_config": config}
    write_json(folder / "config.json", whole if name == "qwen3_5" else config)
    with torch.device("meta"):
        shapes = AutoModelForCausalLM.from_config(AutoConfig.for_model(**config)).state_dict()
    tensors = {}
    for key, values in randomised(shapes, PRECISIONS.get(name, torch.bfloat16)).items():
        if key.endswith("embed_tokens.weight"):
            values = values / 4  # Where these also give the logits, larger ones would leave one label certain.
        if name == "qwen3_5":
            key = key.replace("model.", "model.language_model.", 1)
            values = values - 1 if key.endswith("norm.weight") and "linear_attn" not in key else values
        if not (tied and key == "lm_head.weight"):
            tensors[key] = values
    write_weights(folder, tensors, 2 if name == "qwen2" else 1)


def write_weights(folder: Path, tensors: dict[str, torch.Tensor], shards: int) -> None:
    names = [f"model-{shard:05}-of-{shards:05}.safetensors" for shard in range(1, shards + 1)]
    places = {key: names[index % shards] if shards > 1 else "model.safetensors" for index, key in enumerate(tensors)}
    for file in set(places.values()):
        own = {key: values for key, values in tensors.items() if places[key] == file}
        save_file(own, folder / file, metadata={"format": "pt"})
    if shards > 1:
        write_json(folder / "model.safetensors.index.json", {"metadata": {}, "weight_map": places})
