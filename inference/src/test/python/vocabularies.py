"""Tokenizers built like the real ones, with merges learnt from the given text."""

import itertools
import json
from collections.abc import Callable
from pathlib import Path
from typing import Any

from tokenizers import AddedToken, Regex, Tokenizer, models, normalizers, pre_tokenizers, trainers
from transformers.models.qwen3_5.tokenization_qwen3_5 import PRETOKENIZE_REGEX

Json = dict[str, Any]

LAYA_ROLES = {
    "pad_token": "<pad>",
    "sep_token": "<eos>",
    "cls_token": "<bos>",
    "unk_token": "<unk>",
    "mask_token": "<mask>",
}
LEARNT_TOKENS = 330


def write_json(file: Path, value: Json, indent: int | None = 2) -> None:
    file.parent.mkdir(parents=True, exist_ok=True)
    file.write_text(json.dumps(value, indent=indent, ensure_ascii=False) + "\n", encoding="utf-8")


def write_laya_tokenizer(folder: Path, texts: list[str], size: int | None) -> int:
    """Metaspace with byte fallback. As in the real one, digits never merge and the byte of a tab is missing."""
    tokenizer = Tokenizer(models.BPE(unk_token="<unk>", fuse_unk=True, byte_fallback=True))
    tokenizer.normalizer = normalizers.Replace(" ", "▁")
    words = pre_tokenizers.Metaspace(replacement="▁", prepend_scheme="always", split=True)
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence([words, pre_tokenizers.Digits(individual_digits=True)])
    fallback = [f"<0x{byte:02X}>" for byte in range(256) if byte != ord("\t")]
    reserved = [*LAYA_ROLES.values(), "\n", "\n\n", "\n\n\n", "\t", *fallback]
    train(tokenizer, [line for text in texts for line in text.split("\n")], reserved, [])
    tokenizer.pre_tokenizer = words
    contents = json.loads(tokenizer.to_str())
    contents["added_tokens"] = [
        {**token, "lstrip": token["content"] == "<mask>", "special": token["content"] in LAYA_ROLES.values()}
        for token in contents["added_tokens"]
        if token["content"] not in fallback
    ]
    write_json(folder / "tokenizer_config.json", {"tokenizer_class": "PreTrainedTokenizerFast", **LAYA_ROLES})
    return save(folder, contents, size, list)


def write_qwen_tokenizer(folder: Path, texts: list[str], size: int | None) -> int:
    """Byte level with Qwen's pattern. Its merges are written in the older form, as strings."""
    tokenizer = Tokenizer(models.BPE())
    tokenizer.normalizer = normalizers.NFC()
    tokenizer.pre_tokenizer = pre_tokenizers.Sequence(
        [
            pre_tokenizers.Split(Regex(PRETOKENIZE_REGEX), behavior="isolated"),
            pre_tokenizers.ByteLevel(add_prefix_space=False, use_regex=False),
        ]
    )
    end = "<|endoftext|>"
    train(tokenizer, texts, [end, "<think>"], pre_tokenizers.ByteLevel.alphabet())
    roles = {"bos_token": None, "eos_token": end, "pad_token": end, "unk_token": None}
    write_json(folder / "tokenizer_config.json", {"tokenizer_class": "Qwen2Tokenizer", **roles})
    return save(folder, json.loads(tokenizer.to_str()), size, " ".join)


def train(tokenizer: Tokenizer, texts: list[str], reserved: list[str], alphabet: list[str]) -> None:
    trainer = trainers.BpeTrainer(
        vocab_size=len(reserved) + len(alphabet) + LEARNT_TOKENS,
        special_tokens=[AddedToken(token, normalized=False) for token in reserved],
        initial_alphabet=alphabet,
        show_progress=False,
    )
    tokenizer.train_from_iterator(texts, trainer)


def save(folder: Path, contents: Json, size: int | None, spell_merge: Callable[[list[str]], object]) -> int:
    model = contents["model"]
    if size is not None:
        pad(model, size)
    model["merges"] = [spell_merge(merge) for merge in model["merges"]]
    write_json(folder / "tokenizer.json", contents, indent=None)
    return len(model["vocab"])


def pad(model: Json, size: int) -> None:
    """Adds words that no question holds, so that reading the tokenizer costs about what the real one does."""
    letters = [chr(0x4E00 + i) for i in range(64)]
    words = ("".join(word) for length in itertools.count(1) for word in itertools.product(letters, repeat=length))
    for word in itertools.islice(words, size - len(model["vocab"])):
        model["vocab"][word] = len(model["vocab"])
        model["merges"] += [[word[:cut], word[cut:]] for cut in range(1, len(word))]
