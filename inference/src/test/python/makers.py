"""The makers' own packages behind one interface. A question is one line of the file that ChessRequests writes."""

import json
import os
from collections.abc import Callable
from pathlib import Path
from string import ascii_uppercase, digits
from typing import Any, Protocol

Json = dict[str, Any]

os.environ.update(HF_HUB_OFFLINE="1", HF_HUB_DISABLE_TELEMETRY="1")


def read_questions(file: Path) -> list[Json]:
    return [json.loads(line) for line in file.read_text(encoding="utf-8").splitlines()]


def definition(question: Json, yes_no: str) -> Json:
    asked: Json = {key: question[key] for key in ("instructions", "criteria") if key in question}
    return {"type": yes_no if question["type"] == "yes_no" else question["type"], **asked}


class Model(Protocol):
    def encode(self, text: str) -> list[int]: ...

    def row(self, question: Json) -> list[int] | None:
        """The token ids that the package would read, or None if it would cut anything."""

    def ask(self, question: Json) -> Json:
        """The answer from the package's public call."""

    def logits(self) -> list[float]:
        """Those of the last answer."""


class Laya:
    def __init__(self, folder: Path) -> None:
        import laya

        self.agent = laya.load(str(folder.resolve()), device="cpu")
        self.last: list[float] = []
        self.agent.model.register_forward_hook(lambda _m, _i, out: setattr(self, "last", out[0][0].tolist()))

    def encode(self, text: str) -> list[int]:
        return list(self.agent.tok(text, add_special_tokens=False)["input_ids"])

    def row(self, question: Json) -> list[int] | None:
        from laya.common import build_sequence, render_options

        asked = self.agent._to_internal(definition(question, "noul"))
        config = self.agent.cfg
        ids, _ = build_sequence(self.agent.tok, question["state"], asked, config["max_len"], config["head_max_len"])
        options = [" " + option for option in render_options(asked)]
        pieces = [f"{asked['t']} question: {asked['ins']}", *options, question["state"]]
        whole = 4 + len(options) + sum(len(self.encode(piece.replace("<mask>", " "))) for piece in pieces)
        return list(ids) if len(ids) == whole else None

    def ask(self, question: Json) -> Json:
        answer = self.agent.system_one(question["state"], {"q": definition(question, "noul")})["answers"]["q"]
        yes = answer.get("noul")
        return {
            "probabilities": list(answer["probabilities"].values()) if yes is None else [1 - yes, yes],
            "provider": {name: answer[name] for name in ("confidence", "score") if name in answer},
        }

    def logits(self) -> list[float]:
        return self.last


class Vega:
    def __init__(self, folder: Path) -> None:
        import vegaml

        self.model = vegaml.load(str(folder.resolve()), device="cpu")
        self.core = self.model.engine
        self.last: list[float] = []
        self.core.engine.register_forward_hook(lambda _m, _i, out: setattr(self, "last", out["logits"][0].tolist()))

    def encode(self, text: str) -> list[int]:
        return list(self.core.perc.tok(text, add_special_tokens=False)["input_ids"])

    def row(self, question: Json) -> list[int] | None:
        from vegaml._common import QUERY_FIRST, TEMPLATES, build_prompt, option_texts

        asked = self.core._internal(definition(question, "boolean"))
        config = self.core.cfg
        limits = {name: config[name] for name in ("max_len", "opt_max_tokens", "query_first_max_state")}
        ids, _ = build_prompt(self.core.perc.tok, question["state"], asked, **limits)
        template = TEMPLATES[0]
        pieces = [template["head"], question["state"], template["q"].format(**asked), template["end"]]
        pieces += [template["opt"].format(o=option) for option in option_texts(asked)]
        if len(self.encode(question["state"])) < config["query_first_max_state"]:
            pieces.append(QUERY_FIRST.format(**asked))
        return list(ids) if len(ids) == sum(len(self.encode(piece)) for piece in pieces) else None

    def ask(self, question: Json) -> Json:
        questions = {"q": definition(question, "boolean")}
        answer = self.model.decide(question["state"], questions, alpha=str(question.get("alpha", 0.1)))["answers"]["q"]
        outcomes = list(answer["probs"])
        members = answer["prediction_set"]
        figures = ("confidence", "energy", "settle_steps", "unbound", "expected_score", "gate")
        provider = {name: float(answer[name]) for name in figures if name in answer}
        if answer.get("adapter"):
            provider["adapter"] = [adapter["name"] for adapter in self.core.adapters].index(answer["adapter"])
        return {
            "probabilities": list(answer["probs"].values()),
            "prediction_set": None if members is None else [outcomes.index(str(member)) for member in members],
            "abstain": answer["abstain"],
            "provider": provider,
        }

    def logits(self) -> list[float]:
        return self.last


class Prompts:
    """A language model's questions, as SGLang words them."""

    def __init__(self, folder: Path) -> None:
        from transformers import AutoConfig, AutoTokenizer

        self.tokenizer = AutoTokenizer.from_pretrained(folder)
        self.config = AutoConfig.from_pretrained(folder).get_text_config()
        prompt = self.prompt("Answer with yes or no only.")
        ids = self.encode(prompt)
        letters = [*ascii_uppercase, *(first + second for first in ascii_uppercase for second in ascii_uppercase)]
        spelt = {label: self.encode(prompt + label) for label in [*letters, *digits, "yes", "Yes", "no", "No"]}
        self.label_ids = {label: longer[-1] for label, longer in spelt.items() if longer[:-1] == ids}
        self.letters = [letter for letter in letters if letter in self.label_ids]

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer(text, add_special_tokens=False)["input_ids"])

    def prompt(self, message: str) -> str:
        messages = [{"role": "user", "content": message}]
        settings = {"tokenize": False, "add_generation_prompt": True, "enable_thinking": False}
        return str(self.tokenizer.apply_chat_template(messages, **settings))

    def worded(self, question: Json) -> tuple[list[str], list[list[str]]]:
        asked, criteria = question["instructions"], question.get("criteria", [])
        if question["type"] == "yes_no":
            return [f"Is the following true? {asked}", "Answer with yes or no only."], [["no", "No"], ["yes", "Yes"]]
        if question["type"] == "score":
            labels, texts, ending = list(digits), criteria, "number of one level"
        else:
            labels, ending = self.letters, "letter of one option"
            texts = [f"{key} - {text}" if text else key for key, text in criteria.items()]
        labels = labels[: len(texts)]
        lines = [f"{label}: {text}" for label, text in zip(labels, texts, strict=True)]
        return [f"Question: {asked}", *lines, f"Answer with the {ending} only."], [[label] for label in labels]

    def row(self, question: Json) -> list[int] | None:
        ids = self.encode(self.prompt(question["state"] + "\n\n" + "\n".join(self.worded(question)[0])))
        return ids if len(ids) <= self.config.max_position_embeddings else None

    def spellings(self, question: Json) -> list[list[int]]:
        return [[self.label_ids[label] for label in labels] for labels in self.worded(question)[1]]


class Language(Prompts):
    """A language model on `transformers`."""

    def __init__(self, folder: Path, dtype: str = "float32") -> None:
        from transformers import AutoModelForCausalLM

        super().__init__(folder)
        self.model = AutoModelForCausalLM.from_pretrained(folder, dtype=dtype).eval()
        self.last: list[float] = []

    def ask(self, question: Json) -> Json:
        import torch

        with torch.inference_mode():
            every = self.model(torch.tensor([self.row(question)]), logits_to_keep=1, use_cache=False).logits[0, -1]
        logits = torch.stack([every[ids].double().logsumexp(0) for ids in self.spellings(question)])
        self.last = logits.tolist()
        mass = (logits.logsumexp(0) - every.double().logsumexp(0)).exp().item()
        return {"probabilities": logits.softmax(0).tolist(), "provider": {"x_label_mass": mass}}

    def logits(self) -> list[float]:
        return self.last


def load(name: str, folder: Path) -> Model:
    kinds: dict[str, Callable[[Path], Model]] = {"laya": Laya, "vega": Vega}
    return kinds.get(name, Language)(folder)
