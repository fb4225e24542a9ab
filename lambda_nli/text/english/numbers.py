"""Numbers in words."""

_SMALL = (
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
    " sixteen seventeen eighteen nineteen"
)
_TENS = "twenty thirty forty fifty sixty seventy eighty ninety"
MAGNITUDES = {
    "dozen": 12, "hundred": 100, "thousand": 10**3, "million": 10**6, "billion": 10**9,
    "trillion": 10**12,
}  # fmt: skip
NUMBER_WORDS = frozenset({*_SMALL.split(), *_TENS.split(), *MAGNITUDES})

# The words for 0 to 99, by value.
SPELLED = (
    *_SMALL.split(),
    *(
        f"{tens}-{unit}".removesuffix("-zero")
        for tens in _TENS.split()
        for unit in _SMALL.split()[:10]
    ),
)
VALUE_OF_WORD = {word: value for value, word in enumerate(SPELLED)}
