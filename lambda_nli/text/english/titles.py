"""Words that stand before a person's name, in lower case and without a full stop."""

from lambda_nli.text.english.word_lists import word_set

# These are never anything but titles. Most of the others are common nouns too.
HONORIFICS = word_set("mr mrs ms dr prof")
TITLE_OF_ABBREVIATION = {
    "capt": "captain", "col": "colonel", "dr": "doctor", "gen": "general", "gov": "governor",
    "lt": "lieutenant", "mr": "mister", "prof": "professor", "rep": "representative",
    "rev": "reverend", "sen": "senator", "sgt": "sergeant",
}  # fmt: skip
# A full stop after one of these does not end a sentence.
ABBREVIATED_TITLES = HONORIFICS.union(TITLE_OF_ABBREVIATION)
MALE_TITLES = word_set("""
    mr mister sir lord king prince pope father brother sheikh sheik ayatollah mullah imam emir
    sultan emperor cardinal archbishop spokesman chairman congressman businessman uncle duke
""")
FEMALE_TITLES = word_set("""
    mrs ms miss madam lady dame queen princess mother sister empress spokeswoman chairwoman
    congresswoman businesswoman aunt duchess actress
""")
_OFFICES = word_set("""
    doctor professor president vice-president minister premier chancellor secretary
    secretary-general director-general senator governor mayor ambassador representative general
    colonel lieutenant major captain sergeant admiral marshal commander brigadier chief judge
    justice director leader speaker envoy commissioner inspector officer reverend bishop rabbi coach
    prosecutor attorney president-elect adviser advisor executive spokesperson nurse detective
""")
TITLES = ABBREVIATED_TITLES | MALE_TITLES | FEMALE_TITLES | _OFFICES
# "Queen Anne", where others take a surname.
TITLES_OF_GIVEN_NAMES = word_set("""
    king queen prince princess pope emperor empress sir dame uncle aunt
""")
