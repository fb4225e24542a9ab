"""The values of flags that say what is good enough."""

import argparse


def out_of_100(text: str) -> float:
    try:
        score = float(text.removesuffix("%"))
    except ValueError:
        score = -1
    # As a share, 0.9 would let everything pass.
    if not (score == 0 or 1 < score <= 100):
        raise argparse.ArgumentTypeError(f"{text!r} is not a score out of 100, such as 90")
    return score


def probability(text: str) -> float:
    try:
        value = float(text)
    except ValueError:
        value = -1
    if not 0 < value <= 1:
        raise argparse.ArgumentTypeError(f"{text!r} is not above 0 and at most 1, as 0.3 is")
    return value
