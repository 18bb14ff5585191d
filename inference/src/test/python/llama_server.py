"""A Llama such as SmolLM2 in llama.cpp's server, as Q8_0. The server keeps the prefix that it last read."""

import contextlib
import http.client
import json
import math
import socket
import subprocess
import tempfile
import time
from collections.abc import Iterator
from pathlib import Path

import gguf
from makers import Json, Prompts
from safetensors.torch import load_file

TOP_TOKENS = 200


def convert(folder: Path, target: Path) -> None:
    config = json.loads((folder / "config.json").read_text())
    heads = {"q_proj": config["num_attention_heads"], "k_proj": config["num_key_value_heads"]}
    writer = gguf.GGUFWriter(target, "llama")
    writer.add_block_count(config["num_hidden_layers"])
    writer.add_context_length(config["max_position_embeddings"])
    writer.add_embedding_length(config["hidden_size"])
    writer.add_feed_forward_length(config["intermediate_size"])
    writer.add_head_count(heads["q_proj"])
    writer.add_head_count_kv(heads["k_proj"])
    writer.add_layer_norm_rms_eps(config["rms_norm_eps"])
    writer.add_rope_freq_base(config["rope_theta"])
    # The prompts arrive as token ids, but the server wants a vocabulary to spell its reply.
    pairs = json.loads((folder / "tokenizer.json").read_text(encoding="utf-8"))["model"]
    writer.add_tokenizer_model("gpt2")
    writer.add_tokenizer_pre("smollm")
    writer.add_token_list(sorted(pairs["vocab"], key=pairs["vocab"].get))
    writer.add_token_merges([pair if isinstance(pair, str) else " ".join(pair) for pair in pairs["merges"]])
    writer.add_bos_token_id(config["bos_token_id"])
    writer.add_eos_token_id(config["eos_token_id"])
    names = gguf.get_tensor_name_map(gguf.MODEL_ARCH.LLAMA, config["num_hidden_layers"])
    for name, tensor in load_file(folder / "model.safetensors").items():
        values = tensor.float().numpy()
        if count := heads.get(name.split(".")[-2]):
            # llama.cpp turns neighbouring values, where transformers turns a head's two halves.
            values = values.reshape(count, 2, -1, values.shape[1]).swapaxes(1, 2).reshape(values.shape)
        kind = gguf.GGMLQuantizationType.Q8_0 if values.ndim == 2 else gguf.GGMLQuantizationType.F32
        writer.add_tensor(names.get_name(name, [".weight"]), gguf.quantize(values, kind), raw_dtype=kind)
    writer.write_header_to_file()
    writer.write_kv_data_to_file()
    writer.write_tensors_to_file()
    writer.close()


class Server:
    def __init__(self, prompts: Prompts, model: Path, threads: int) -> None:
        with socket.create_server(("127.0.0.1", 0)) as free:
            self.port = free.getsockname()[1]
        self.prompts = prompts
        self.started = time.perf_counter()
        place = ["--model", str(model), "--host", "127.0.0.1", "--port", str(self.port)]
        size = ["--threads", str(threads), "--parallel", "1", "--ctx-size", "2048", "--cache-ram", "0"]
        self.process = subprocess.Popen(["llama-server", "--log-disable", *place, *size], stdin=subprocess.DEVNULL)

    def call(self, method: str, path: str, body: Json | None = None) -> Json:
        with contextlib.closing(http.client.HTTPConnection("127.0.0.1", self.port)) as connection:
            connection.request(method, path, None if body is None else json.dumps(body))
            return dict(json.load(connection.getresponse()))

    def wait(self) -> None:
        while self.process.poll() is None:
            with contextlib.suppress(ConnectionError):
                if self.call("GET", "/health").get("status") == "ok":
                    return
            time.sleep(0.05)
        raise RuntimeError("llama-server ended before it was ready")

    def ask(self, question: Json) -> Json:
        settings = {"n_predict": 1, "n_probs": TOP_TOKENS, "cache_prompt": True, "temperature": 0}
        reply = self.call("POST", "/completion", {"prompt": self.prompts.row(question), **settings})
        top = {
            token["id"]: math.exp(token["logprob"]) for token in reply["completion_probabilities"][0]["top_logprobs"]
        }
        shares = [sum(top.get(token, 0) for token in ids) for ids in self.prompts.spellings(question)]
        return {"probabilities": [share / sum(shares) for share in shares]}


@contextlib.contextmanager
def serve(folder: Path, threads: int) -> Iterator[Server]:
    with tempfile.TemporaryDirectory() as scratch:
        model = Path(scratch, "q8_0.gguf")
        convert(folder, model)
        server = Server(Prompts(folder), model, threads)
        try:
            server.wait()
            yield server
        finally:
            server.process.terminate()
            server.process.wait()
