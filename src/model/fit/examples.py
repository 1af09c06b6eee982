"""The candidates of one decision as a table, and the loss that forests and nets are fitted to."""

import math
from dataclasses import dataclass

import numpy as np

from corpus import FOLDS
from truth import Choice

SCORE_PER_NAT = 64 / math.log(2)


@dataclass
class Examples:
    """A row for each candidate."""

    features: np.ndarray
    is_right: np.ndarray
    choices: np.ndarray  # the number of its choice
    weights: np.ndarray
    folds: np.ndarray

    @staticmethod
    def of(choices: list[Choice], fold: int) -> "Examples":
        rows = [one.features for choice in choices for one in choice.candidates]
        sizes = [len(choice.candidates) for choice in choices]
        return Examples(
            np.frombuffer(bytes.fromhex("".join(rows)), np.uint8).reshape(len(rows), -1),
            np.array([mark for choice in choices for mark in choice.is_right]),
            np.repeat(np.arange(len(choices)) * FOLDS + fold, sizes),
            np.repeat([choice.weight for choice in choices], sizes),
            np.full(len(rows), fold),
        )

    @staticmethod
    def joined(parts: list["Examples"]) -> "Examples":
        return Examples(*map(np.concatenate, zip(*(vars(part).values() for part in parts))))

    def only(self, kept: np.ndarray) -> "Examples":
        return Examples(*(column[kept] for column in vars(self).values()))

    def sum_of_rivals(self, values: np.ndarray) -> np.ndarray:
        return np.bincount(self.choices, values)[self.choices]

    def shares(self, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """Each candidate's probability beside "none", and the same among the right ones alone."""
        odds = np.exp(np.clip(scores, -30, 30))
        right = odds * self.is_right
        return odds / (1 + self.sum_of_rivals(odds)), right / (self.sum_of_rivals(right) + 1e-30)

    def gradients(self, scores: np.ndarray) -> tuple[np.ndarray, np.ndarray]:
        """The slope and curvature of minus the logarithm of the right candidates' probability."""
        share, ideal = self.shares(scores)
        return self.weights * (share - ideal), self.weights * np.maximum(share * (1 - share), 1e-4)
