"""Labelled examples, one at a time and in bulk."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from pactui.theory.bits import Bools, Columns, Indices, Words, pack, unpack
from pactui.theory.boolean.concepts import Concept
from pactui.theory.boolean.truth import truth_table


class Example(NamedTuple):
    x: int
    label: bool


def words_for(n: int) -> int:
    return max(1, (n + 63) // 64)


@dataclass(frozen=True, eq=False)
class Sample:
    """m examples over n variables. `inputs` has a row of 64-bit words for each."""

    n: int
    inputs: Words
    labels: Bools

    @staticmethod
    def of(examples: Iterable[Example], n: int) -> "Sample":
        rows, width = list(examples), words_for(n)
        data = b"".join(x.to_bytes(8 * width, "little") for x, _ in rows)
        labels = np.array([label for _, label in rows], np.bool_)
        return Sample(n, np.frombuffer(data, np.uint64).reshape(len(rows), width), labels)

    @staticmethod
    def of_matrix(matrix: Bools, labels: Bools) -> "Sample":
        """From an m × n array of truth values."""
        m, n = matrix.shape
        data = np.zeros((m, 8 * words_for(n)), np.uint8)
        data[:, : (n + 7) // 8] = np.packbits(matrix, axis=1, bitorder="little")
        return Sample(n, data.view(np.uint64), labels)

    @staticmethod
    def labelled_by(concept: Concept, inputs: Words, n: int) -> "Sample":
        """From a flat array of one-word inputs."""
        unlabelled = Sample(n, inputs.reshape(-1, 1), np.zeros(inputs.size, np.bool_))
        return Sample(n, unlabelled.inputs, unlabelled.predictions(concept))

    @staticmethod
    def joined(parts: "Iterable[Sample]", n: int) -> "Sample":
        samples = [Sample.of([], n), *parts]
        inputs = np.concatenate([sample.inputs for sample in samples])
        return Sample(n, inputs, np.concatenate([sample.labels for sample in samples]))

    def __len__(self) -> int:
        return len(self.labels)

    def __getitem__(self, row: int) -> Example:
        return Example(int.from_bytes(self.inputs[row].tobytes(), "little"), bool(self.labels[row]))

    def __iter__(self) -> Iterator[Example]:
        return map(self.__getitem__, range(len(self)))

    @property
    def positives(self) -> int:
        return int(np.count_nonzero(self.labels))

    def take(self, rows: Indices | Bools | slice) -> "Sample":
        return Sample(self.n, self.inputs[rows], self.labels[rows])

    def head(self, m: int) -> "Sample":
        return self.take(slice(m))

    def matrix(self) -> Bools:
        """The m × n array of truth values."""
        data = np.ascontiguousarray(self.inputs).view(np.uint8)
        return np.unpackbits(data, axis=1, count=self.n, bitorder="little").view(np.bool_)

    def columns(self) -> Columns:
        data = np.ascontiguousarray(self.inputs).view(np.uint8)
        return Columns(len(self), lambda i: pack(data[:, i // 8] & (1 << i % 8) != 0))

    def predictions(self, concept: Concept) -> Bools:
        return unpack(concept.cover(self.columns()), len(self))

    def wrong(self, concept: Concept) -> Indices:
        """The rows, numbered from 0, that the concept mislabels."""
        return np.flatnonzero(self.predictions(concept) != self.labels)

    def contradiction(self) -> tuple[int, int] | None:
        """The earliest two rows with the same input and different labels."""
        first_seen: dict[bytes, int] = {}
        for row, words in enumerate(self.inputs):
            first = first_seen.setdefault(words.tobytes(), row)
            if self.labels[first] != self.labels[row]:
                return first, row
        return None


def every_row(target: Concept, mask: int) -> Sample:
    """The truth table as a sample, with the variables of the mask renamed x1, x2, …"""
    n = mask.bit_count()
    inputs = np.arange(1 << n, dtype=np.uint64)[:, None]
    return Sample(n, inputs, unpack(truth_table(target, mask), 1 << n))
