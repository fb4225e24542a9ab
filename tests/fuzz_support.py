"""Seeded damage to well-formed files. FUZZ_ROUNDS=50 makes every test try 50 times as much."""

import os
import random
import re
from contextlib import contextmanager

_PIECE = re.compile(rb"[A-Za-z\x80-\xff]+|\d+|.", re.DOTALL)
_AWKWARD = [
    *(bytes([code]) for code in b"\0\t\n\r\x0b\x0c\x1c \"'`,;:|/\\()[]{}<>&#*_-.~=\x80\xff"),
    *(text.encode() for text in "²½٣①\u00a0\u0085\u2028\ufeff\u200b\u0301İßǅﬁ’—😀"),
    *b'0 -1 1e999 NaN null true [] {} "" \\ud800 \\u0000 &#0; &#xD800; ``` // O B- V'.split(),
    b"",
    b"\n\n",
    b"9" * 20,
    b"9" * 5000,
    b"[" * 2000,
]


def mutants(data, count):
    """Yields `count` damaged copies, each with the seed that makes it."""
    for seed in range(count * int(os.environ.get("FUZZ_ROUNDS", "1"))):
        chance = random.Random(seed)
        mutant = data
        for _ in range(chance.choice([1, 1, 2, 4])):
            mutant = _mutated(mutant, chance)
        yield seed, mutant


@contextmanager
def noting(*facts):
    """Says which input a failure came from."""
    try:
        yield
    except BaseException as error:
        error.add_note(repr(facts)[:2000])
        raise


def _mutated(data, chance):
    parts = data.splitlines(keepends=True) if chance.random() < 0.2 else _PIECE.findall(data)
    if not parts:
        return data
    at, other = chance.randrange(len(parts)), chance.randrange(len(parts))
    match chance.randrange(10):
        case 0:
            del parts[at:]
        case 1:
            del parts[at : at + chance.choice([1, 2, 8])]
        case 2:
            parts[at] *= chance.choice([2, 3, 40])
        case 3:
            parts[at], parts[other] = parts[other], parts[at]
        case 4:
            parts.insert(at, chance.choice(_AWKWARD))
        case 5:  # everywhere, as a faulty tool would
            new = chance.choice(_AWKWARD)[:20]
            parts = [new if part == parts[at] else part for part in parts]
        case 6:  # a number or a word, which the file's structure may survive
            wanted = bytes.isdigit if chance.random() < 0.5 else bytes.isalpha
            places = [place for place, part in enumerate(parts) if wanted(part)]
            parts[chance.choice(places or [at])] = chance.choice(_AWKWARD)
        case _:
            parts[at] = chance.choice(_AWKWARD)
    return b"".join(parts)
