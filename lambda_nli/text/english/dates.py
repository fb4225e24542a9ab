"""Words for dates and times, in lower case."""

from lambda_nli.text.english.word_lists import word_set

MONTHS = (
    "january", "february", "march", "april", "may", "june", "july", "august", "september",
    "october", "november", "december",
)  # fmt: skip
WEEKDAYS = ("monday", "tuesday", "wednesday", "thursday", "friday", "saturday", "sunday")
NAME_OF_ABBREVIATION = {
    **{name[:3]: name for name in (*MONTHS, *WEEKDAYS) if len(name) > 3},
    "sept": "september", "tues": "tuesday", "thur": "thursday", "thurs": "thursday",
}  # fmt: skip

DAYS_FROM_NOW = word_set("today yesterday tomorrow tonight")
PARTS_OF_DAY = word_set("morning afternoon evening night")
FUTURE_WORDS = word_set("tomorrow next will soon upcoming future")
