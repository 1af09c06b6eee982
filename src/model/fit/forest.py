"""Fits boosted trees to choices among rivals, and packs them as model.c reads them."""

import json
import math
import struct
from dataclasses import replace
from typing import Any, NamedTuple

import numpy as np
import xgboost

from examples import SCORE_PER_NAT, Examples
from net import NO_NET, fit_net

DEPTH = 4
BATCH_TREES = 8
GLANCE_BATCHES = 2  # as in model.c
SCORE_NEVER = -32 * 64  # as in features.h

# A candidate that ends below this never matters, so it need not be scored to the end.
HOPELESS_NATS = -5

SETTINGS = {
    "tree_method": "hist",
    "max_depth": DEPTH,
    "max_bin": 64,
    "eta": 0.3,
    "colsample_bytree": 0.35,
    "min_child_weight": 0.7,
    "lambda": 4,
    "gamma": 0.05,
    "max_delta_step": 3,  # times eta, so that a leaf fits in a byte
    "base_score": 0,
    "disable_default_eval_metric": 1,
    "nthread": 1,
    "seed": 1,
}
GLANCE_SETTINGS = {"eta": 0.45, "colsample_bytree": 1.0}


def constant_forest(score: int) -> bytes:
    """No candidate is hopeful after it, so none is described further."""
    batch = bytes((3 * 2**DEPTH - 2) * BATCH_TREES + 2)
    return struct.pack("<hhhh", 0, GLANCE_BATCHES, 0, score) + GLANCE_BATCHES * batch + NO_NET


# It has all the candidates shown, and chooses none.
NO_FOREST = struct.pack("<hhhh", 0, 0, 0, SCORE_NEVER) + NO_NET


class Effort(NamedTuple):
    batches: int
    ramps: int
    hopeful_parts: int = 45  # as in model.h


def pack_tree(tree: dict[str, Any]) -> bytes:
    """A leaf above the lowest level becomes forks that always go left."""
    forks, level = bytearray(), [tree]
    for _ in range(DEPTH):
        below = []
        for node in level:
            if "leaf" in node:
                forks += bytes([0, 255])
                below += [node, node]
            else:
                forks += bytes([int(node["split"][1:]), math.ceil(node["split_condition"]) - 1])
                below += sorted(node["children"], key=lambda child: child["nodeid"] != node["yes"])
        level = below
    return bytes(forks) + b"".join(
        struct.pack("b", round(n["leaf"] * SCORE_PER_NAT)) for n in level
    )


def train(
    examples: Examples, trees: int, start: np.ndarray, **settings: float
) -> tuple[xgboost.Booster, list[np.ndarray]]:
    """Also gives the scores after each number of trees."""
    matrix = xgboost.DMatrix(examples.features, base_margin=start, nthread=1)
    sums = []

    def gradients(scores: np.ndarray, _: xgboost.DMatrix) -> tuple[np.ndarray, np.ndarray]:
        sums.append(scores.copy())
        return examples.gradients(scores)

    booster = xgboost.train(SETTINGS | settings, matrix, trees, obj=gradients)
    return booster, sums + [booster.predict(matrix, output_margin=True)]


def packed_trees(booster: xgboost.Booster) -> list[bytes]:
    return [pack_tree(json.loads(tree)) for tree in booster.get_dump(dump_format="json")]


def fit_forest(examples: Examples, effort: Effort, glanced: int) -> bytes:
    """The glance sees only the first `glanced` features, and all else only what that leaves."""
    batches, ramps, parts = effort
    prior = math.log(np.average(examples.is_right, weights=examples.weights))
    cheap = replace(examples, features=examples.features[:, :glanced])
    start = np.full(len(cheap.weights), prior)
    glance, sums = train(cheap, GLANCE_BATCHES * BATCH_TREES, start, **GLANCE_SETTINGS)
    is_kept = examples.shares(sums[-1])[0] > 0.07 / parts  # with room to spare
    examples = examples.only(is_kept)
    rest, sums = train(examples, (batches - GLANCE_BATCHES) * BATCH_TREES, sums[-1][is_kept])
    trees = packed_trees(glance) + packed_trees(rest)
    matters = sums[-1] > HOPELESS_NATS * 0.6
    winners = examples.is_right & (sums[-1] > HOPELESS_NATS)
    packed = struct.pack(
        "<hhhh", examples.features.shape[1], batches, parts, round(prior * SCORE_PER_NAT)
    )
    for count in range(1, batches + 1):
        so_far = sums[max(count - GLANCE_BATCHES, 0) * BATCH_TREES]
        least = min(np.quantile(so_far[winners], 0.003), np.quantile(so_far[matters], 0.04))
        packed += b"".join(trees[: count * BATCH_TREES][-BATCH_TREES:])
        packed += struct.pack("<h", round((least - 0.1) * SCORE_PER_NAT))
    return packed + fit_net(examples, ramps)
