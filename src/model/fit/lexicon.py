"""Fits the weights that tell names, journals, menus and the like from the words of titles."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator
from typing import NamedTuple

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression

from corpus import Page
from values import alternatives, fold, fold_short

LETTER_ROWS = 4096  # these four as in model.h and words.c
BUCKETS = 3600
BUCKET_WORDS = 4
ENTRY_BYTES = 5
SMOOTHING = 1.5
# The last is the measure of the others.
CLASSES = ("family", "given", "container", "boilerplate", "affiliation", "publisher", "title")
PAGE_KINDS = ("popular", "scholarly")  # their odds make one more score
NO_WORDS = bytes(len(CLASSES) * LETTER_ROWS + ENTRY_BYTES * BUCKET_WORDS * BUCKETS)
UNITS_PER_NAT = 16 / math.log(2)
HAN = "぀-鿿가-힯"
WORD = re.compile(rf"[{HAN}]+|[^\W\d_{HAN}]+(?:['’-][^\W\d_{HAN}]+)*")

Sighting = tuple[str, str]  # a word and its class


class Word(NamedTuple):
    """As citefilt-trace shows it."""

    key: int
    rows: list[int]


def words_of_work(work: dict) -> Iterator[Sighting]:
    for name in work.get("authors", []):
        family, _, given = name.partition(",")
        if re.fullmatch(rf"[{HAN}, ]+", name):
            yield re.sub("[, ]", "", name), "family"
        if given:
            yield from ((word, "family") for word in WORD.findall(family))
            yield from ((word, "given") for word in WORD.findall(given) if not word.isupper())
    for field in "title", "container", "publisher":
        for value in alternatives(work.get(field)):
            yield from ((word, field) for word in WORD.findall(value))


def words_of_menus(page: Page) -> Iterator[Sighting]:
    """Short lines near either end that hold none of the page's values."""
    want = page.want or {}
    names = [name.partition(",")[0] for name in want.get("authors", [])]
    values = [
        fold(v)
        for v in [*alternatives(want.get("title")), *alternatives(want.get("container")), *names]
    ]
    lines = [re.sub(r"\]\([^)]*\)|http\S+", " ", line).strip() for line in page.text.split("\n")]
    lines = [line for line in lines if line]
    for line in dict.fromkeys(lines[:120] + lines[-40:]):
        line = re.split(r":|\t", line)[0]
        key = fold_short(line)
        if len(line) < 45 and "," not in line and not any(v in key or key in v for v in values):
            yield from ((word, "boilerplate") for word in WORD.findall(line))


def words_of_affiliations(page: Page) -> Iterator[Sighting]:
    """The other words with a capital on the lines of the first authors, and in lists below."""
    own = {word.casefold() for word, _ in words_of_work(page.want or {})}
    families = [name.partition(",")[0] for name in (page.want or {}).get("authors", [])[:12]]
    lines = [re.sub(r"\]\([^)]*\)|\S*[@/]\S*", " ", line) for line in page.text.split("\n")]
    lines = [line for line in lines if line.strip()]
    first = {next((i for i, s in enumerate(lines) if name in s), len(lines)) for name in families}
    for i in {i + step for i in first for step in range(4) if i + step < len(lines)}:
        words = WORD.findall(lines[i].rpartition(": ")[2])
        others = [w for w in words if not w.islower() and len(w) > 2 and w.casefold() not in own]
        is_listed = i in first or "," in lines[i] and 2 * len(others) > len(words)
        if is_listed and not re.search(r"\b(?:19|20)\d\d\b", lines[i]):
            yield from ((word, "affiliation") for word in others[:40])


def words_of_prose(page: Page) -> Iterator[Sighting]:
    """A work's stand in for the titles of languages that the records lack."""
    prose = " ".join(line for line in page.text.split("\n") if len(line) > 120)[:4000]
    prose = re.sub(r"\]\([^)]*\)|http\S+", " ", prose)
    cites_works = len(re.findall(r"\b(?:19|20)\d\d\b", prose)) >= len(prose) / 400 + 2
    if page.want is not None and not cites_works:
        yield from ((word, "title") for word in WORD.findall(prose) if word.islower())


def words_of_page(page: Page) -> Iterator[Sighting]:
    text = re.sub(r"\]\([^)]*\)|http\S+", " ", page.text[:12000])[:5000]
    kind = "popular" if page.want is None else "scholarly"
    return ((word, kind) for word in WORD.findall(text.lower()))


def count_words(pages: list[Page], records: list[dict]) -> dict[int, Counter[Sighting]]:
    """By fold, with the records under -1. A site counts once for each of its words."""
    by_site: dict[tuple[int, str], set[Sighting]] = defaultdict(set)
    for page in pages:
        by_site[page.fold, page.site].update(
            words_of_work(page.want or {}),
            words_of_menus(page),
            words_of_affiliations(page),
            words_of_prose(page),
            words_of_page(page),
        )
    counts: dict[int, Counter[Sighting]] = defaultdict(Counter)
    for (number, _), sightings in by_site.items():
        counts[number].update(sightings)
    for record in records:
        counts[-1].update(set(words_of_work(record)))
    return counts


def fit_letters(words: list[Word], counts: np.ndarray) -> np.ndarray:
    """Weights for the rows, by which a rare word's log odds are the sum of its rows'."""
    which, classes = np.nonzero(counts)
    starts = np.cumsum([0] + [len(word.rows) for word in words])
    columns = np.concatenate([word.rows for word in words])
    matrix = csr_matrix((np.ones(len(columns)), columns, starts), (len(words), LETTER_ROWS))
    weights = counts[which, classes] / counts[which, classes].mean()
    fitted = LogisticRegression(C=0.1, max_iter=80, fit_intercept=False)
    table = fitted.fit(matrix[which], classes, weights).coef_
    return (table[:-1] - table[-1]).T


def popular_bits(on_pages: np.ndarray) -> np.ndarray:
    """The logarithm of each word's odds of being on a page that is no work's."""
    priors = 2 * SMOOTHING * on_pages.sum(axis=0) / on_pages.sum()
    shares = (on_pages + priors) / priors
    return np.log2(shares[:, 0] / shares[:, 1])


def fit_words(sightings: Counter[Sighting], known: dict[str, Word]) -> bytes:
    """The commonest words of each bucket are listed. The rest teach the rows of letters."""
    columns = CLASSES + PAGE_KINDS
    by_key: dict[int, np.ndarray] = defaultdict(lambda: np.zeros(len(columns)))
    words = {}
    for (text, name), count in sorted(sightings.items()):
        if len(text) > 1 and text in known:
            words[known[text].key] = known[text]
            by_key[known[text].key][columns.index(name)] += count
    seen, on_pages = np.split(np.array([by_key[key] for key in words]), [len(CLASSES)], axis=1)
    counts = seen**0.8
    counts *= counts.sum() / len(CLASSES) / counts.sum(axis=0)
    popular = popular_bits(on_pages)
    ordered = list(words.values())

    worth = counts.sum(axis=1) + np.abs(popular) * on_pages.sum(axis=1) ** 0.5
    is_common = (seen.sum(axis=1) > 1) | (on_pages.sum(axis=1) > 3)
    buckets: dict[int, list[int]] = defaultdict(list)
    for i in np.argsort(-worth, kind="stable"):
        if len(buckets[ordered[i].key >> 16]) < BUCKET_WORDS and is_common[i]:
            buckets[ordered[i].key >> 16].append(i)
    is_rare = seen.any(axis=1)
    is_rare[[i for bucket in buckets.values() for i in bucket]] = False
    letters = fit_letters([word for word, rare in zip(ordered, is_rare) if rare], counts[is_rare])

    listed = bytearray(BUCKETS * BUCKET_WORDS * ENTRY_BYTES)
    for number, bucket in buckets.items():
        for place, i in enumerate(bucket):
            guess = np.exp(np.append(letters[ordered[i].rows].sum(axis=0), 0))
            shares = counts[i] + SMOOTHING * (guess / guess.sum() + 0.05)
            shares[-1] += 0 if seen[i].any() else SMOOTHING  # a plain word, if only pages have it
            bits = np.append(np.log2(shares[:-1] / shares[-1]), 2 * popular[i])
            steps = bits.round().clip(-8, 7).astype(int) + 8
            packed = sum(int(step) << 12 + 4 * kind for kind, step in enumerate(steps))
            start = (number * BUCKET_WORDS + place) * ENTRY_BYTES
            end = start + ENTRY_BYTES
            listed[start:end] = (packed | ordered[i].key & 0xFFF).to_bytes(ENTRY_BYTES, "little")
    rows = np.pad(letters, [(0, 0), (0, 1)]) * UNITS_PER_NAT  # no rare word counts as popular
    return rows.round().clip(-127, 127).astype(np.int8).tobytes() + listed
