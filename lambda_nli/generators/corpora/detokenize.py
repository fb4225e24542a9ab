"""Puts tokenised text back together as a person would have typed it.

NLTK's and Moses's detokenisers return only a string. Templates need to know the space after each
word, so that a word can be replaced, and need it for a million words in a few seconds.
"""

from collections.abc import Sequence

_ESCAPES = {
    "-LRB-": "(", "-RRB-": ")", "-LSB-": "[", "-RSB-": "]", "-LCB-": "{", "-RCB-": "}",
    "``": '"', "''": '"', "&amp;": "&", "\\/": "/",
}  # fmt: skip
_CLITICS = ("'s", "'re", "'ve", "'ll", "'d", "'m", "n't")
_CLINGS_LEFT = frozenset(
    {*".,;:!?%)]}”’/", "...", *_CLITICS, *(clitic.replace("'", "’") for clitic in _CLITICS)}
)
_CLINGS_RIGHT = frozenset({*"([{“‘$£€¥#/", "US$"})


def unescape(word: str) -> str:
    """The word that a treebank escape such as -LRB- stands for."""
    return _ESCAPES.get(word, word)


def clings_left(word: str) -> bool:
    return word.lower() in _CLINGS_LEFT


def spacing(words: Sequence[str]) -> tuple[bool, ...]:
    """Whether a space follows each word."""
    spaces = [True] * len(words)
    open_quotes: set[str] = set()
    for index, word in enumerate(words):
        left, right = clings_left(word), word in _CLINGS_RIGHT
        if word in ('"', "'"):
            possessive = word == "'" and index > 0 and words[index - 1].endswith("s")
            left = word in open_quotes or possessive or index == len(words) - 1
            right = not left
            open_quotes = open_quotes - {word} if left else open_quotes | {word}
        elif word == "not":
            left = index > 0 and words[index - 1].lower() == "can"
        if left and index:
            spaces[index - 1] = False
        if right or index == len(words) - 1:
            spaces[index] = False
    return tuple(spaces)


def join(words: Sequence[str], spaces: Sequence[bool]) -> str:
    spaced = (word + " " if space else word for word, space in zip(words, spaces, strict=True))
    return "".join(spaced).rstrip()


def detokenize(words: Sequence[str]) -> str:
    plain = [unescape(word) for word in words]
    return join(plain, spacing(plain))
