"""Records what `transformers` answers: make_language_fixtures.py QUESTIONS FOLDER.

It builds the tiny language models and asks them. With --smollm2 DIR or --modernbert DIR it asks that model instead.
"""

import argparse
import shutil
from pathlib import Path

import makers
import torch
from language_checkpoints import CONFIGS, write_language_model
from makers import Json
from recording import AWKWARD_TEXTS, either_side_of_the_cut, record, write_lines
from transformers import AutoModel, AutoTokenizer

# Enough of a long row to show an error in any of its tokens, since each token reads the others.
SAMPLED_TOKENS = 4
SAMPLED_WIDTH = 64


def record_tiny(chess: list[Json], folder: Path) -> None:
    texts = [text for question in chess for text in (question["state"], question["instructions"])]
    texts += [f"{key} - {text}" for question in chess[::3] for key, text in question["criteria"].items()]
    move = chess[6]
    for name in CONFIGS:
        shutil.rmtree(folder / name, ignore_errors=True)
        write_language_model(name, folder / name, texts)
        model = makers.load(name, folder / name)
        questions = [*chess[:3], *chess[18:21], *chess[45:48], {**move, "state": ""}, {**move, "state": " \n Late."}]
        questions += [{**move, "state": " ".join(AWKWARD_TEXTS) + "{{ 6 * 7 }}", "criteria": {"{% if %}": ""}}]
        questions += either_side_of_the_cut(model, lambda n: {**move, "state": "1" * n})
        write_lines(folder / f"{name}-answers.jsonl", [record(model, question) for question in questions])
        encoded = [{"text": text, "ids": model.encode(text)} for text in AWKWARD_TEXTS]
        write_lines(folder / f"{name}-tokens.jsonl", encoded)


def record_encoder(chess: list[Json], weights: Path, file: Path) -> None:
    tokenizer = AutoTokenizer.from_pretrained(weights)
    model = AutoModel.from_pretrained(weights, dtype=torch.float32).eval()
    moves = [" ".join(f"{key}: {text}" for key, text in question["criteria"].items()) for question in chess[::3]]
    texts = [f"{question['state']}\n{options}" for question, options in zip(chess[::3], moves, strict=True)]
    lines = []
    for text in [*texts[:18:2], *AWKWARD_TEXTS]:
        ids = tokenizer(text)["input_ids"]
        with torch.inference_mode():
            states = model(torch.tensor([ids])).last_hidden_state[0]
        places = [(len(ids) - 1) * sample // (SAMPLED_TOKENS - 1) for sample in range(SAMPLED_TOKENS)]
        sampled = {place: [round(value, 5) for value in states[place, :SAMPLED_WIDTH].tolist()] for place in places}
        lines.append({"text": text, "ids": ids, "states": sampled})
    write_lines(file, lines)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("questions", type=Path)
    parser.add_argument("folder", type=Path)
    parser.add_argument("--smollm2", type=Path)
    parser.add_argument("--modernbert", type=Path)
    arguments = parser.parse_args()
    chess = makers.read_questions(arguments.questions)
    if arguments.smollm2:
        model = makers.load("smollm2", arguments.smollm2)
        write_lines(arguments.folder / "smollm2-answers.jsonl", [record(model, question) for question in chess])
    elif arguments.modernbert:
        record_encoder(chess, arguments.modernbert, arguments.folder / "modernbert-states.jsonl")
    else:
        record_tiny(chess, arguments.folder)


if __name__ == "__main__":
    main()
