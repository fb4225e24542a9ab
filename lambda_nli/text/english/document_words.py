"""English words that show how a document is laid out, and where its sentences end."""

from lambda_nli.text.english.word_lists import word_set

# A full stop after one of these ends no sentence...
NEVER_LAST = word_set("approx appr cf e.g i.e viz vs incl excl esp dr mr mrs ms prof")
# ...and after one of these, none that goes on with a number, a bracket or a small letter.
SELDOM_LAST = word_set(
    """
    al etc fig figs eq eqs ref refs vol vols pp ch chap sec sect para ca est avg min max dept
    tel ext inc ltd co corp resp ed eds jan feb mar apr jun jul aug sep sept oct nov dec
    a.m p.m u.s u.k oz lb lbs ft sq tsp tbsp hr hrs mins yr yrs pt qt govt ave blvd jr sr
    """
)
# The sentence splitter takes these for abbreviations. The case matters.
LIKE_ABBREVIATIONS = word_set("arc ark art con fed ill may May me miss no No ore OK")
UNITS_OF_MEASURE = word_set(
    """
    g kg mg mcg m km cm mm nm l ml s ms h hr hrs min mins sec ft in yd mi oz lb lbs k v w kw
    a c f °c °f t b kb mb gb tb hz mph am pm p x
    """
)
# "Vitamin K." is no one's initial.
NAMED_BY_LETTER = word_set(
    """
    vitamin vitamins hepatitis type plan model group class grade option appendix annex exhibit
    schedule section part table figure building block gate terminal hall room wing zone phase
    series size team category level tier version product company drug point line platform
    """
)
# Function words that often end a sentence or a line of chat.
OFTEN_LAST = word_set("""
    again already anyone anything else here herself him himself it itself me mine much myself now
    off once others ours out someone something them themselves there this too up us yet you yours
""")

PASSAGE_LABELS = word_set("passage document doc source chunk context excerpt snippet")

# The keys whose value names a record, best first.
NAMING_KEYS = ("name", "full name", "title", "label", "subject")
# Keys that only hold other keys together, in the singular.
GROUPING_KEYS = word_set("""
    attribute attrs props data detail info information field metadata meta feature amenity flag
    result record row entry list payload response
""")
# Under these keys "no" is the value itself, and not something that the record lacks.
VALUED_KEYS = word_set("""
    answer response reply vote result value decision outcome status country code language lang
    symbol formula default
""")
# The keys of a message in a chat.
SPEAKER_KEYS = word_set("role speaker sender from")
SPEECH_KEYS = word_set("content text message utterance")
# The name of a first column whose cells are properties, and of a second that has their values.
PROPERTY_COLUMNS = word_set("""
    feature features property attribute field key parameter setting spec specification metric
    characteristic capability benefit amenity
""")
VALUE_COLUMNS = word_set("value values detail details")

# Numbers in square brackets after one of these are a value, not a citation.
BEFORE_VALUES = word_set(
    """
    interval intervals range ranges ci iqr bounds limits list array vector shape size tuple set
    point coordinates values be equals returns gives becomes contains
    """
)

# Before a colon, these name who speaks...
SPEAKER_ROLES = word_set("""
    agent customer client caller user assistant human bot ai interviewer interviewee candidate host
    guest moderator doctor patient nurse therapist teacher student tutor operator buyer seller
    speaker person participant witness judge reporter manager employee tenant landlord rep support
""")
# ...as do these, which the dictionary has as common words...
SPEAKER_NAMES = word_set("""
    amber billy bobby chase chuck cliff dad daisy dawn don drew faith harry hazel heather holly
    hunter iris ivy jasmine jay jimmy ken lance lee lily martin mason matt mike miles mom morgan mum
    patty pearl penny peter rick robin ruby sally sandy terry tom victor violet wade warren
""")
# ...and these do not, whatever follows.
NOT_SPEAKERS = word_set("""
    note notes myth fact tip warning caution example update edit correction summary subject re fwd
    from to cc date title answer question review comment comments pros cons ps nb faq step problem
    issue solution verdict conclusion disclaimer important source quote reason result overall
""")
QUESTION_LABELS = word_set("q question")
ANSWER_LABELS = word_set("a ans answer")
# "You" after one of these is a subject.
BEFORE_SUBJECTS = word_set("""
    and but or so if when whenever while because since that what where why how who which whether
    unless until once before after although though as then now maybe perhaps well yes no think
    thought know knew said say says hope guess mean believe heard suppose assume sure glad
    told promise wish realise realize understand
""")
BEFORE_VERBS = word_set("""
    also always never often still just only already sometimes usually even now rather then too
    seldom kinda first
""")
THIRD_PERSON = {
    "am": "is", "are": "is", "aren't": "isn't", "were": "was", "weren't": "wasn't", "have": "has",
    "haven't": "hasn't", "do": "does", "don't": "doesn't", "dont": "doesn't", "own": "owns",
}  # fmt: skip
CONTRACTED = {"m": "is", "re": "is", "ll": "will", "ve": "has", "d": "would"}

# Values that mean true or false.
FLAG_WORDS = dict.fromkeys(word_set("yes true ✓ ✔ ✔️ ✅"), True) | dict.fromkeys(
    word_set("no false ✗ ✘ ❌"), False
)
# The first word of a key, and how its true and false are said.
FLAG_VERBS = {
    "is": ("is", "is not"), "was": ("was", "was not"), "has": ("has", "does not have"),
    "can": ("can", "cannot"), "will": ("will", "will not"), "should": ("should", "should not"),
}  # fmt: skip
# At the start of a key these are verbs, though they can be plural nouns.
VERBS_IN_KEYS = word_set("offers supports needs uses ships takes likes works")
# As the last word of a key, these are said of the words before them, as participles are.
PREDICATES = word_set("available present mandatory optional")
# Nouns for what a record is, not has.
STATE_NOUNS = word_set("member admin vip smoker student resident citizen veteran default")
# A key that starts with one of these is something that a record is, not has.
STATE_OPENERS = word_set("in on at for under out good open by")
