"""Words under which a sentence no longer asserts what it says, in lower case."""

from lambda_nli.text.english.function_words import NEGATIONS
from lambda_nli.text.english.word_lists import word_set

# Negations as they are written, and words that imply one.
NEGATIVE_WORDS = NEGATIONS | word_set("""
    n't n’t cannot hardly barely scarcely unable unlikely unclear unknown deny denies denied denying
    refuse refuses refused refusing fail fails failed failing doubt doubts doubted declined ruled
    seldom rarely infrequently neglect neglects neglected pretend pretends pretended dont doesnt
    didnt isnt wasnt arent cant wont couldnt wouldnt havent hasnt
""")
CONDITIONS = word_set("""
    if unless whether either or could may might should can perhaps maybe possibly suppose
    supposing assuming provided whenever wherever whoever whichever wish contingent depending lest
    hypothetically
""")
REPORTING_VERBS = word_set("""
    say says said tell tells told report reports reported announce announced announces confirm
    confirms confirmed state stated add added warn warns warned
""")
