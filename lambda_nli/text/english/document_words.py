"""English words that show how a document is laid out, and where its sentences end."""


def _words(listed: str) -> frozenset[str]:
    return frozenset(listed.split())


# A full stop after one of these ends no sentence...
NEVER_LAST = _words("approx appr cf e.g i.e viz vs incl excl esp dr mr mrs ms prof")
# ...and after one of these, none that goes on with a number, a bracket or a small letter.
SELDOM_LAST = _words(
    """
    al etc fig figs eq eqs ref refs vol vols pp ch chap sec sect para ca est avg min max dept
    tel ext inc ltd co corp resp ed eds jan feb mar apr jun jul aug sep sept oct nov dec
    a.m p.m u.s u.k oz lb lbs ft sq tsp tbsp hr hrs mins yr yrs pt qt govt ave blvd jr sr
    """
)
UNITS_OF_MEASURE = _words(
    """
    g kg mg mcg m km cm mm nm l ml s ms h hr hrs min mins sec ft in yd mi oz lb lbs k v w kw
    a c f °c °f t b kb mb gb tb hz mph am pm p x
    """
)
# "Vitamin K." is no one's initial.
NAMED_BY_LETTER = _words(
    """
    vitamin vitamins hepatitis type plan model group class grade option appendix annex exhibit
    schedule section part table figure building block gate terminal hall room wing zone phase
    series size team category level tier version product company drug point line platform
    """
)

PASSAGE_LABELS = _words("passage document doc source chunk context excerpt snippet")

# The keys whose value names a record, best first.
NAMING_KEYS = ("name", "full name", "title", "label", "subject", "id")

MONTH_NAMES = (
    "January", "February", "March", "April", "May", "June", "July", "August", "September",
    "October", "November", "December",
)  # fmt: skip

AUXILIARIES = _words(
    "is are was were has have had does do did can could will would may might must shall should"
)
# Numbers in square brackets after one of these are a value, not a citation.
BEFORE_VALUES = _words(
    """
    interval intervals range ranges ci iqr bounds limits list array vector shape size tuple set
    point coordinates values be equals returns gives becomes contains
    """
)
