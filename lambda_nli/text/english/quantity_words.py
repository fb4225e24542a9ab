"""The words around a number or a time. Models that read quantities depend on these lists."""

from lambda_nli.text.english.word_lists import comma_list, word_set

# Each key is the name of a `Bound`.
BOUNDS_BEFORE_AMOUNTS = {
    "MORE": comma_list("""
        more than, over, above, greater than, higher than, larger than, bigger than, longer than,
        older than, heavier than, taller than, faster than, in excess of, upwards of, upward of,
        exceed, exceeds, exceeded, exceeding, surpassed, surpassing, topped, beyond, >,
        well over, well above"""),
    "AT_LEAST": comma_list("""
        at least, no less than, not less than, no fewer than, not fewer than, minimum of, ≥,
        > ="""),
    "LESS": comma_list("""
        less than, fewer than, under, below, lower than, smaller than, shorter than, younger than,
        lighter than, slower than, cheaper than, <, well under, well below"""),
    "AT_MOST": comma_list("""
        at most, up to, no more than, not more than, no longer than, no greater than, within,
        not exceeding, maximum of, ≤, < ="""),
    "ABOUT": comma_list("""
        about, around, approximately, approx, approx ., roughly, some, circa, estimated, close to,
        in the region of, ~, ≈"""),
    "NEARLY": comma_list("""
        nearly, almost, just under, just below, just short of, just shy of, slightly under,
        slightly less than, a little under, a little less than"""),
    "JUST_OVER": comma_list("""
        just over, just above, slightly over, slightly more than, a little over,
        a little more than"""),
}  # fmt: skip
BOUNDS_AFTER_AMOUNTS = {
    "AT_LEAST": comma_list("""
        or more, or over, or above, or higher, or older, or longer, or greater, and over,
        and above, and older"""),
    "AT_MOST": comma_list("""
        or less, or fewer, or under, or below, or lower, or younger, and under, and younger"""),
    "ABOUT": comma_list("or so, - odd, - ish"),
}  # fmt: skip
BOUNDS_BEFORE_TIMES = {
    "MORE": comma_list("after, later than, post -"),
    "AT_LEAST": comma_list("no earlier than, not before, on or after, in or after"),
    "LESS": comma_list("before, prior to, earlier than, pre -"),
    "AT_MOST": comma_list("by, no later than, not later than, on or before, in or before"),
    "ABOUT": comma_list("about, around, approximately, roughly, circa, c ."),
}
BOUNDS_AFTER_TIMES = {
    "AT_LEAST": comma_list("or later, or after, onwards, onward"),
    "AT_MOST": comma_list("or earlier, or before"),
}
EXACTLY = word_set("exactly precisely")
# After these, "over five years" is a bound. Elsewhere it may also mean "during".
BEFORE_OVER_AS_BOUND = word_set("for in is are was were of after lasted lasts took takes spent")
DECREASES = word_set("""
    down fell fall falls fallen drop drops dropped decline declines declined decrease decreases
    decreased shrank shrunk slipped lost loss deficit
""")
PERIOD_ENDINGS = word_set("until till til through")
RANGE_LINKS = word_set("- to") | PERIOD_ENDINGS

SHORT_MAGNITUDES = {
    "k": 10**3, "m": 10**6, "mn": 10**6, "mln": 10**6, "b": 10**9, "bn": 10**9, "bln": 10**9,
    "tn": 10**12, "trn": 10**12, "lakh": 10**5, "lakhs": 10**5, "crore": 10**7, "crores": 10**7,
}  # fmt: skip
VAGUE_MAGNITUDES = {
    "tens": 10, "dozens": 12, "hundreds": 100, "thousands": 10**3, "millions": 10**6,
    "billions": 10**9,
}  # fmt: skip
DENOMINATORS = {
    "half": 2, "third": 3, "quarter": 4, "fourth": 4, "fifth": 5, "sixth": 6, "seventh": 7,
    "eighth": 8, "ninth": 9, "tenth": 10,
}  # fmt: skip
PLURALS_WITHOUT_S = word_set("people men women children staff personnel police cattle sheep")
REPETITIONS = {"twice": 2, "thrice": 3}
# After these, "one" is a pronoun and "half" a part of a game or a year.
BEFORE_PRONOUN_ONE = word_set("no the this that which any each every some another other")
BEFORE_NOUN_HALF = word_set("first second 1st 2nd other latter upper lower top bottom the")

# These are names or verbs too, so they are months only in a date's company.
DOUBTFUL_MONTHS = word_set("march april may june august")
BEFORE_MONTHS = word_set("in since until till during last next early mid late this every")
BEFORE_TIMES = BEFORE_MONTHS | word_set("before after by from through between on year circa")
# With the months and the links of a range, all that can make a time of the number before.
AFTER_TIME_DIGITS = word_set("/ of in past o'clock am pm a p noon midnight bc bce ce ad")
HOUR_OF_WORD = {"noon": 12, "midday": 12, "midnight": 0}
HALVES_OF_DAY = {
    "am": comma_list("am, a.m., a . m, in the morning"),
    "pm": comma_list("pm, p.m., p . m, in the afternoon, in the evening"),
}
# Where a part of a period starts and ends, as shares of it. They overlap, as usage does.
PARTS_OF_PERIOD = {"early": (0.0, 0.5), "mid": (0.3, 0.7), "late": (0.5, 1.0)}
DAYS_OF_WORD = {"weekday": (0, 4), "weekdays": (0, 4), "weekend": (5, 6), "weekends": (5, 6)}
