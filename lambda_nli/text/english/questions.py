"""Words that show where an answer goes in its question, and with which preposition."""

from lambda_nli.text.english.word_lists import word_set

# "What year" asks when.
CALENDAR_NOUNS = word_set("time day date month year")
# A time or a place that opens with one of these takes no preposition.
TIME_OPENERS = word_set("last next this every when")
PLACE_ADVERBS = word_set("home here there abroad upstairs downstairs outdoors indoors nowhere")
# A reason that opens with one of these takes no "because".
REASON_OPENERS = word_set("because to for so since as due owing in")

# By lemma. "Where" asks these for a destination...
MOTION_VERBS = word_set("go move travel fly drive walk run return send sail ride take bring head")
# ...and these name the receiver before the thing.
DITRANSITIVE_VERBS = word_set("pay give lend owe send sell offer show tell hand teach")
# After these, "to" opens a verb that has the same subject.
CATENATIVE_VERBS = word_set("""
    agree choose decide expect fail forget go have hope intend like manage mean need offer plan
    promise refuse try want wish
""")
# They can be nouns, but among nouns they are likelier the verb: "the warranty cover water damage".
LIKELY_VERBS = word_set("""
    buy cause charge close cost cover do end feature find get give go have help hold keep lead leave
    make need offer open pay run say sell show start support take use want win work
""")
# The same of adjectives: "is the shop in town open".
LIKELY_ADJECTIVES = word_set("empty free open ready safe")
