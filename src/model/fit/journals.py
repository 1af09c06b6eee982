"""Makes the Bloom filter of journals whose names do not say what they are, such as `Gut`."""

import re
from collections.abc import Iterable

BITS = 8 * 6 * 1024  # these two as in model.h and words.c
PROBES = 5
MOST_WORDS = 3
NO_JOURNALS = bytes(BITS // 8)
TELLING = re.compile(r"(?i)\b(?:journal|revi(?:ew|sta)|letters|proceedings|transactions|annals)")


def mixed(number: int) -> int:
    return number * 0x9E3779B97F4A7C15 % 2**64


def needs_listing(name: str) -> bool:
    return 0 < len(name.split()) <= MOST_WORDS and not TELLING.search(name)


def fit_journals(keys: Iterable[int]) -> bytes:
    bits = bytearray(NO_JOURNALS)
    for key in keys:
        for _ in range(PROBES):
            key = mixed(key ^ key >> 32)
            byte, bit = divmod((key >> 32) % BITS, 8)
            bits[byte] |= 1 << bit
    return bytes(bits)
