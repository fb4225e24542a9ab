"""Word lists that are particular to these rules, in lower case."""

from lambda_nli.generators.name_lists import Gender
from lambda_nli.text.english import names
from lambda_nli.text.english.function_words import (
    ARTICLES,
    BE,
    DEMONSTRATIVES,
    DO,
    HAVE,
    POSSESSIVES,
)
from lambda_nli.text.english.titles import FEMALE_TITLES, MALE_TITLES
from lambda_nli.text.english.units import MAJOR_CURRENCY_SIGNS
from lambda_nli.text.english.word_lists import word_set

FINITE_VERB_TAGS = word_set("VBD VBZ VBP MD")
# Those that open a question or mark a tense. The other modals are among the conditions.
AUXILIARIES = BE - {"am"} | HAVE | DO | word_set("will 's 're 'm")


# These may stand between a bound and its date: "since the end of last March".
DATE_PADDING = word_set("""
    the a an last next this early late mid end start middle of , on in at spring summer autumn fall
    winter year fiscal morning night noon midnight
""")
YEAR_LEADS = word_set("in of during the a an its their his her 's early late mid for year")
MONTH_LEADS = word_set("in of last next this early late mid during on for")
DETERMINERS = ARTICLES | DEMONSTRATIVES | POSSESSIVES
# After one of these, a number names a step on a short scale, or one thing of a series.
LABEL_NOUNS = word_set("""
    type stage phase grade level class category tier step round version generation chapter
    section page paragraph article figure table room ward gate platform floor line route zone
    group size day week year number
""")
# The named sets were made with these signs alone.
CURRENCIES = MAJOR_CURRENCY_SIGNS | {"us$"}

TITLE_GENDERS = dict.fromkeys(MALE_TITLES, Gender.MALE) | dict.fromkeys(
    FEMALE_TITLES, Gender.FEMALE
)
# The named sets were made without "della".
NAME_PARTICLES = names.NAME_PARTICLES - {"della"}

REGION_NOUNS = word_set("province provinces state region district county governorate river valley")
COMPANY_ENDINGS = names.LEGAL_FORMS | word_set("""
    holdings industries airlines airways motors technologies systems pharmaceuticals
""")
# Mistagged acronyms, and armies and blocs, whose deeds no firm's name would fit.
NOT_ORGANISATIONS = word_set("""
    aids hiv sars gdp dna usa uae drc ceo dvd nato isaf farc eta pkk opec asean ecowas apec nafta
""")
WAR_AND_PARTIES = word_set("rebel rebels guerrillas fighters troops militia party peacekeepers")
CHAT_WORDS = word_set("""
    i u ur im ive lol lmao omg haha rt gt lt amp ya yo pls plz thx tho gon wan na ta ai fuck fucking
    shit bitch ass asses sucked sucks feelin
""")
