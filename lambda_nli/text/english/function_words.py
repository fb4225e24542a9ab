"""The closed classes of English, in lower case."""

from lambda_nli.text.english.word_lists import word_set

ARTICLES = word_set("a an the")
DEMONSTRATIVES = word_set("this that these those")
POSSESSIVES = word_set("my your his her its our their")
QUANTIFIERS = word_set("all another any each every some")
DETERMINERS = ARTICLES | DEMONSTRATIVES | POSSESSIVES | QUANTIFIERS

PREPOSITIONS = word_set("""
    about above across after against along among around as at before behind below beside between by
    during for from in inside into near of off on onto outside over per since through throughout to
    toward towards under until upon via with within
""")
VERB_PARTICLES = word_set("down off out up")

COORDINATORS = word_set("and but nor or")
SUBORDINATORS = word_set("""
    after although as because before if once since though unless until whenever whether while
""")

BE = word_set("am is are was were")
NONFINITE_BE = word_set("be been being")
HAVE = word_set("has have had")
DO = word_set("do does did")
MODALS = word_set("can could may might must shall should will would")
AUXILIARIES = BE | HAVE | DO | MODALS  # finite forms only

SUBJECT_PRONOUNS = word_set("i you he she it we they")
SUBJECT_OF_OBJECT_PRONOUN = {"me": "i", "him": "he", "her": "she", "us": "we", "them": "they"}
PRONOUNS = SUBJECT_PRONOUNS.union(SUBJECT_OF_OBJECT_PRONOUN)
POSSESSIVE_PRONOUNS = word_set("mine yours his hers ours theirs")
REFLEXIVES = word_set("myself yourself himself herself itself ourselves yourselves themselves")
MALE_PRONOUNS = word_set("he him his himself")
FEMALE_PRONOUNS = word_set("she her hers herself")
RELATIVE_PRONOUNS = word_set("that which who whom")
WH_WORDS = word_set("how what when where which who whom whose why")

NEGATIONS = word_set("neither never no nobody none nor not nothing nowhere without")
# Words that ask for a negation or a question: "she has not left yet".
NEGATIVE_POLARITY_ITEMS = word_set("any anybody anymore anyone anything anywhere either ever yet")

_OPPOSITES = """
    before/after above/below over/under up/down in/out on/off inside/outside to/from for/against
    more/less more/fewer most/least many/few all/some all/few every/some his/her since/until
    must/may will/may will/might
"""
OPPOSITES = tuple(pair.split("/") for pair in _OPPOSITES.split())

# Stop words, which say nothing of what a sentence is about. With the pieces of contractions.
FUNCTION_WORDS = word_set("""
    a about above across after again against all almost along already also although always am
    among an and another any anyone anything are around as at be because been before behind being
    below between both but by can cannot could d did didn do does doesn doing don down during each
    either else even ever every few for from had hadn has hasn have haven having he her here hers
    herself him himself his how however i if in into is isn it its itself just ll m many me might
    more most much must my myself neither never no nor not now of off on once only onto or other
    others our ours out over own per re s same shall she should since so some someone something
    still such t than that the their theirs them themselves then there these they this those
    though through to too toward towards under until up upon us ve very via was wasn we were weren
    what when where whether which while who whom whose why will with within without would yet you
    your yours
""")
