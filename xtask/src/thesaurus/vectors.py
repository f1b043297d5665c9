"""Makes word vectors, for `cargo xtask thesaurus`.

Each line of standard input is a word and three sets of weighted links to other lines, separated by
tabs: the words of its definitions, its relatives in WordNet, and its synonyms in the thesaurus.
Standard output gets 40 bytes for each.

A language model alone places single words poorly, so its vectors are only the start. Twice, each is
moved towards those that it is linked to (retrofitting), and the whole is partly whitened.
"""

import sys

import numpy as np
import onnxruntime
from huggingface_hub import hf_hub_download
from numpy.typing import NDArray
from scipy.sparse import csr_matrix
from tokenizers import Tokenizer

Vectors = NDArray[np.float32]

# An export of sentence-transformers/all-MiniLM-L6-v2 that needs no PyTorch.
MODEL = "Xenova/all-MiniLM-L6-v2"
DIMENSIONS = 160
BATCH = 64


def embedded(words: list[str]) -> Vectors:
    tokenizer = Tokenizer.from_file(hf_hub_download(MODEL, "tokenizer.json"))
    tokenizer.no_padding()
    model = onnxruntime.InferenceSession(hf_hub_download(MODEL, "onnx/model_quantized.onnx"))
    tokens = [encoding.ids for encoding in tokenizer.encode_batch(words)]
    vectors = np.zeros((len(words), 384), np.float32)
    for length in set(map(len, tokens)):
        rows = [row for row, own in enumerate(tokens) if len(own) == length]
        for start in range(0, len(rows), BATCH):
            batch = rows[start : start + BATCH]
            ids = np.array([tokens[row] for row in batch])
            inputs = {"input_ids": ids, "attention_mask": np.ones_like(ids), "token_type_ids": np.zeros_like(ids)}
            vectors[batch] = model.run(None, inputs)[0].mean(axis=1)
    return vectors


def matrix(cells: tuple[str, ...]) -> csr_matrix:
    links = [np.array(cell.split(), np.float32).reshape(-1, 2) for cell in cells]
    starts = np.cumsum([0, *map(len, links)])
    columns, weights = np.concatenate(links).T
    return csr_matrix((weights, columns.astype(np.int32), starts), shape=(len(cells), len(cells)))


def unit(vectors: Vectors) -> Vectors:
    return vectors / (np.linalg.norm(vectors, axis=1, keepdims=True) + 1e-9)


def whitened(vectors: Vectors) -> Vectors:
    """The first 256 principal components, each divided by the fourth root of its variance."""
    centred = unit(vectors) - unit(vectors).mean(axis=0)
    variances, axes = np.linalg.eigh(centred.T @ centred)
    return unit(centred @ (axes[:, :-257:-1] / variances[:-257:-1] ** 0.25))


def quantised(vectors: Vectors) -> bytes:
    """Two bits a dimension, after a rotation that gives every dimension the same spread."""
    rotation, _ = np.linalg.qr(np.random.default_rng(0).normal(size=(DIMENSIONS, DIMENSIONS)))
    rotated = unit(vectors[:, :DIMENSIONS] @ rotation)
    levels = np.clip(np.floor(rotated / rotated.std()) + 2, 0, 3)
    return (levels.reshape(-1, 4) @ [1, 4, 16, 64]).astype(np.uint8).tobytes()


def main() -> None:
    lines = sys.stdin.buffer.read().decode().splitlines()
    words, *links = zip(*(line.split("\t") for line in lines))
    definitions, relatives, synonyms = map(matrix, links)
    mentions = (definitions + relatives).T
    vectors = whitened(embedded(list(words)))
    for own in (0.6, 1.5):
        pulls = [(1.0, definitions), (0.7, relatives), (0.8, synonyms), (0.4, mentions)]
        vectors = whitened(own * vectors + sum(pull * unit(to @ vectors) for pull, to in pulls))
    sys.stdout.buffer.write(quantised(vectors))


main()
