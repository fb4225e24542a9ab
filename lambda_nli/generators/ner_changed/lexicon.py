"""Word lists for the rules. All are in lower case unless they say otherwise."""

from lambda_nli.generators.name_lists import Gender
from lambda_nli.text.english.word_lists import word_set

FINITE_VERB_TAGS = word_set("VBD VBZ VBP MD")
AUXILIARIES = word_set("is are was were has have had will does did do 's 're 'm")

# With one of these, two sentences that differ in a name or number can both be true.
NEGATIONS = word_set("""
    not n't n’t no never none nobody nothing nowhere neither nor cannot without hardly barely
    scarcely unable unlikely unclear unknown deny denies denied denying refuse refuses refused
    refusing fail fails failed failing doubt doubts doubted declined ruled
    seldom rarely infrequently neglect neglects neglected pretend pretends pretended
    dont doesnt didnt isnt wasnt arent cant wont couldnt wouldnt havent hasnt
""")
CONDITIONS = word_set("""
    if unless whether either or could may might should can perhaps maybe possibly suppose
    supposing assuming provided whenever wherever whoever whichever wish contingent depending lest
    hypothetically
""")

# Before a number, these make it a bound or a guess.
NUMBER_BOUNDS = word_set("""
    least most about around approximately roughly nearly almost some over under above below than
    within between up to estimated as near beyond exceed exceeds exceeded exceeding maximum minimum
    top first last past next every per from of circa ~ < > upto after before like
    approx approx. appx ca ca. c. est est. nearing approaching approach approaches approached
    nears neared pass passes passed passing cross crosses crossed crossing max min ≈ ≤ ≥
""")
NUMBER_HEDGES = word_set("plus odd ish + to - – of out times through")
# Before a date, these make it one end of a stretch of time.
DATE_BOUNDS = word_set("""
    before after since until till til by through throughout from to between and about around circa
    than beyond past ahead prior following starting beginning every - – as within towards toward
    effective pre post approx approx. approximately roughly
""")
BOUNDS = NUMBER_BOUNDS | DATE_BOUNDS
# These may stand between a bound and its date: "since the end of last March".
DATE_PADDING = word_set("""
    the a an last next this early late mid end start middle of , on in at spring summer autumn fall
    winter year fiscal morning night noon midnight
""")
YEAR_LEADS = word_set("in of during the a an its their his her 's early late mid for year")
MONTH_LEADS = word_set("in of last next this early late mid during on for")
DAYS_FROM_NOW = word_set("today yesterday tomorrow tonight")
UNITS = word_set("""
    years months weeks days hours minutes seconds decades centuries times kilometers kilometres
    meters metres miles feet inches tons tonnes kilograms pounds dollars euros cents points degrees
    barrels liters litres hectares acres others percent sets terms
""")
DETERMINERS = word_set("the a an this that these those its their his her our my your")
# These make a bound of a number up to five words on: "caps the fee at $50".
LIMITS = word_set("""
    maximum minimum ceiling threshold quota limit limits limited limiting cap caps capped capping
    surpass surpasses surpassed surpassing tops topped topping exceed exceeds exceeded exceeding
    outstrip outstrips outstripped outstripping eclipse eclipses eclipsed eclipsing restrict
    restricts restricted restricting overshoot overshoots overshot overshooting
""")
# After one of these, a number names a step on a short scale, or one thing of a series.
LABEL_NOUNS = word_set("""
    type stage phase grade level class category tier step round version generation chapter
    section page paragraph article figure table room ward gate platform floor line route zone
    group size day week year number
""")
TIME_UNITS = word_set("seconds minutes hours days nights weeks months")
CURRENCIES = word_set("$ £ € ¥ us$")

_MALE_TITLES = word_set("""
    mr mister sir lord king prince pope father brother sheikh sheik ayatollah mullah imam emir
    sultan emperor cardinal archbishop spokesman chairman congressman businessman uncle duke
""")
_FEMALE_TITLES = word_set("""
    mrs ms miss madam lady dame queen princess mother sister empress spokeswoman chairwoman
    congresswoman businesswoman aunt duchess actress
""")
TITLE_GENDERS = dict.fromkeys(_MALE_TITLES, Gender.MALE) | dict.fromkeys(
    _FEMALE_TITLES, Gender.FEMALE
)
TITLES = frozenset(TITLE_GENDERS) | word_set("""
    dr doctor prof professor president vice-president minister premier chancellor secretary
    secretary-general director-general senator sen governor gov mayor ambassador representative rep
    general gen colonel col lieutenant lt major captain capt sergeant sgt admiral marshal commander
    brigadier chief judge justice director leader speaker envoy commissioner inspector officer
    reverend rev bishop rabbi coach prosecutor attorney president-elect adviser advisor executive
    spokesperson nurse detective
""")
TITLES_OF_GIVEN_NAMES = word_set("""
    king queen prince princess pope emperor empress sir dame uncle aunt
""")
MALE_WORDS = word_set("he him his himself")
FEMALE_WORDS = word_set("she her hers herself")
GENDERED_NOUNS = frozenset(TITLE_GENDERS) | word_set("""
    man woman boy girl son daughter wife husband widow nephew niece actor
""")
NAME_PARTICLES = word_set("bin ibn al el van von de da del der den di la le du dos")

DEMONYMS = word_set("""
    american british english french dutch swiss thai greek danish swedish finnish polish turkish
    spanish irish scottish welsh czech filipino afghan arab kurd kurdish sunni shi'ite shiite muslim
    christian jewish hindu buddhist catholic european african asian western latin soviet tamil
    palestinian korean uzbek tajik kazakh kyrgyz azeri serb croat chechen burmese democrat
    republican maoist islamist taleban taliban norwegian portuguese argentine cypriot
    peruvian panamanian congolese togolese laotian malagasy nepali omani somali icelandic
""")
REGION_NOUNS = word_set("province provinces state region district county governorate river valley")
COMPANY_ENDINGS = word_set("""
    inc corp corporation ltd plc llc gmbh ag holdings industries airlines airways motors
    technologies systems pharmaceuticals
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
WORDS_THAT_ARE_GIVEN_NAMES = word_set("""
    bill mark will pat jack frank rose grace joy hope ray rob bob sue nick guy art earl christian
    virginia jan abu carol dean gene grant max rich
""")
PARTITIVES = word_set("""
    out upwards excess maximum minimum each any all some most many several half first last average
    second third upward short shy north south order region neighborhood neighbourhood vicinity
    ballpark
""")
