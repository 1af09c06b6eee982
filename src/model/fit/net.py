"""Fits a neural net with one hidden layer to choices among rivals, and packs it for net.c."""

import struct
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from examples import SCORE_PER_NAT, Examples

UNITS = 32  # these four as in net.c
RAMP_TOP = 31
SLOPE_PARTS = 4
OUTPUT_PARTS = 2**14
NO_NET = bytes(4 + 4 * UNITS)

MOST_SUM = 20000  # a unit's sum has 16 bits, and a new page may go beyond all that were seen
STEPS = 2000, 3000  # with all the ramps, and then with those that are kept
STEPS_A_PASS = 200
LEAST_BATCH = 64  # choices
RATE = 0.004
DECAY = 0.3
DROPOUT = 0.2
LEAST_SPREAD = 0.25


class Ramp(NamedTuple):
    """An input: it is 0 up to the knot, and from there follows a feature up or down to its top."""

    feature: int
    knot: int
    slope: int

    def heights(self, features: np.ndarray) -> np.ndarray:
        steps = features[:, self.feature].astype(np.int32) - self.knot
        return (steps * self.slope // SLOPE_PARTS).clip(0, RAMP_TOP).astype(np.uint8)


def ramps_of(features: np.ndarray) -> Iterator[Ramp]:
    """Two for a feature with many values. Each is 0 at its commoner end, where it costs no time."""
    for feature, values in enumerate(features.T):
        counts = np.bincount(values, minlength=256)
        evened = np.cumsum(counts**0.5)
        knots = np.searchsorted(evened / evened[-1], [0.03, 0.5, 0.97])
        knots = np.unique(knots if knots[0] < knots[-1] else [values.min(), values.max()])
        for low, high in zip(knots, knots[1:]):
            slope = -(-RAMP_TOP * SLOPE_PARTS // (high - low))
            rises = slope == 1 or counts[: low + 1].sum() >= counts[high:].sum()
            yield Ramp(feature, low, slope) if rises else Ramp(feature, high, -slope)


@dataclass
class Net:
    """It sees each ramp less its mean and divided by its spread."""

    weights: np.ndarray  # from each ramp to each unit
    biases: np.ndarray
    outputs: np.ndarray
    offset: np.ndarray

    def gradients(self, batch: Examples) -> list[np.ndarray]:
        units = np.maximum(batch.features @ self.weights + self.biases, 0)
        slopes = batch.gradients(units @ self.outputs + self.offset)[0].astype(np.float32)
        inner = np.outer(slopes, self.outputs) * (units > 0)
        return [batch.features.T @ inner, inner.sum(0), units.T @ slopes, slopes.sum(keepdims=True)]


def batches(
    examples: Examples, inputs: np.ndarray, chance: np.random.Generator
) -> Iterator[Examples]:
    """Without end. Rivals stay together, and lose the same inputs to dropout."""
    starts = np.flatnonzero(np.diff(examples.choices, prepend=-1))
    sizes = np.diff(starts, append=len(inputs))
    count = max(len(starts) // max(LEAST_BATCH, len(starts) // STEPS_A_PASS), 1)
    while True:
        for chosen in np.array_split(chance.permutation(len(starts)), count):
            choices = np.repeat(np.arange(len(chosen)), sizes[chosen])
            shifts = starts[chosen] + sizes[chosen] - sizes[chosen].cumsum()
            rows = np.arange(len(choices)) + shifts[choices]
            is_seen = chance.random((len(chosen), inputs.shape[1]), np.float32) > DROPOUT
            seen = inputs[rows] * (is_seen / np.float32(1 - DROPOUT))[choices]
            yield Examples(
                seen, examples.is_right[rows], choices, examples.weights[rows], examples.folds[rows]
            )


def descend(net: Net, source: Iterator[Examples], steps: int) -> None:
    """AdamW, at a rate that falls to 0."""
    means, squares = ([np.zeros_like(part) for part in vars(net).values()] for _ in range(2))
    for step, batch in zip(range(1, steps + 1), source):
        rate = RATE * min(step / 30, 1) * (1 - step / steps)
        for part, mean, square, slope in zip(
            vars(net).values(), means, squares, net.gradients(batch)
        ):
            mean += 0.1 * (slope - mean)
            square += 0.01 * (slope * slope - square)
            part -= rate * (mean / (np.sqrt(square / (1 - 0.99**step)) + 1e-6) + DECAY * part)


def pack_net(net: Net, ramps: list[Ramp], heights: np.ndarray) -> bytes:
    """The net sees the ramps as they are. Each unit gets the finest scale that its sums allow."""
    largest = np.abs(heights @ net.weights + net.biases).max(0)
    scales = 1 / np.maximum.reduce(
        [np.abs(net.weights).max(0) / 127, largest / MOST_SUM, np.full(UNITS, 1e-9)]
    )
    weights = (net.weights * scales).round()
    biases = net.biases * scales + heights.mean(0) @ (net.weights * scales - weights)
    outputs = net.outputs / scales * SCORE_PER_NAT * OUTPUT_PARTS
    return (
        struct.pack("<hh", len(ramps), round(net.offset[0] * SCORE_PER_NAT))
        + np.concatenate([biases, outputs]).round().clip(-32767, 32767).astype("<i2").tobytes()
        + np.array(ramps).T.astype(np.uint8).tobytes()
        + (weights + 128).astype(np.uint8).tobytes()
    )


def fit_net(examples: Examples, most_ramps: int) -> bytes:
    """It keeps the ramps that matter most, of which net.c has room for 256."""
    chance = np.random.default_rng(1)
    ramps = list(ramps_of(examples.features))
    heights = np.stack([ramp.heights(examples.features) for ramp in ramps], axis=1)
    means = heights.mean(0, dtype=np.float32)
    spreads = np.maximum(heights.std(0, dtype=np.float32), LEAST_SPREAD * RAMP_TOP)
    inputs = (heights - means) / spreads

    def at_random(*shape: int) -> np.ndarray:
        return chance.standard_normal(shape, np.float32) / np.float32(shape[0] ** 0.5)

    net = Net(
        at_random(len(ramps), UNITS),
        np.zeros(UNITS, np.float32),
        at_random(UNITS),
        np.zeros(1, np.float32),
    )
    descend(net, batches(examples, inputs, chance), STEPS[0])
    worth = np.linalg.norm(net.weights * net.outputs, axis=1) * inputs.std(0) ** 0.5
    kept = np.sort(np.argsort(-worth, kind="stable")[:most_ramps])
    net.weights = net.weights[kept]
    descend(net, batches(examples, np.ascontiguousarray(inputs[:, kept]), chance), STEPS[1])
    net.weights /= spreads[kept, None]
    net.biases -= means[kept] @ net.weights
    return pack_net(net, [ramps[i] for i in kept], heights[:, kept])
