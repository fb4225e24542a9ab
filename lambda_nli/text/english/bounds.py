"""Words that make a number or a date inexact, in lower case."""

from lambda_nli.text.english.word_lists import word_set

# Before a number, these make it a bound or a guess.
NUMBER_BOUNDS = word_set("""
    least most about around approximately roughly nearly almost some over under above below than
    within between up to estimated as near beyond exceed exceeds exceeded exceeding maximum minimum
    top first last past next every per from of circa ~ < > upto after before like
    approx approx. appx ca ca. c. est est. nearing approaching approach approaches approached
    nears neared pass passes passed passing cross crosses crossed crossing max min ≈ ≤ ≥
""")
NUMBER_HEDGES = word_set("plus odd ish + to - – of out times through")
# Before a date, these make it one end of a period.
DATE_BOUNDS = word_set("""
    before after since until till til by through throughout from to between and about around circa
    than beyond past ahead prior following starting beginning every - – as within towards toward
    effective pre post approx approx. approximately roughly
""")
BOUNDS = NUMBER_BOUNDS | DATE_BOUNDS
# These make a bound of a number up to five words on: "caps the fee at $50".
LIMITS = word_set("""
    maximum minimum ceiling threshold quota limit limits limited limiting cap caps capped capping
    surpass surpasses surpassed surpassing tops topped topping exceed exceeds exceeded exceeding
    outstrip outstrips outstripped outstripping eclipse eclipses eclipsed eclipsing restrict
    restricts restricted restricting overshoot overshoots overshot overshooting
""")
# Before "of", these make a number a whole or a bound: "some of the 40", "short of 40".
PARTITIVES = word_set("""
    out upwards excess maximum minimum each any all some most many several half first last average
    second third upward short shy north south order region neighborhood neighbourhood vicinity
    ballpark
""")
