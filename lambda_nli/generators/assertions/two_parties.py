"""Model-written schemes for which way a relation between two parties runs."""

from collections.abc import Iterator, Mapping

from lambda_nli.generators.assertions.schemes import (
    ClaimScheme,
    Topic,
    Wordings,
    exchanged,
    wordings,
)
from lambda_nli.text.english.word_lists import word_set

_PEOPLE, _FIRMS, _COUNTRIES, _CITIES = Topic.PEOPLE, Topic.FIRMS, Topic.COUNTRIES, Topic.CITIES
_WHEN = "[//in {year}, /last month, /on Tuesday, //in the end, ]"


def _lines(text: str) -> list[Wordings]:
    """A line that ends in "|" goes on in the next."""
    return [wordings(line) for line in text.strip().replace("|\n", "|").splitlines()]


def _labelled(premises: Wordings, is_exclusive: bool) -> tuple[Wordings, Wordings]:
    """The neutral premises and the contradicting ones. They contradict if both cannot hold."""
    return ((), premises) if is_exclusive else (premises, ())


def _one_way(topics: Mapping[Topic, str], opening: str = "") -> Iterator[ClaimScheme]:
    """A line's wordings say the same, but one after ">" says more. "=" lists its things.

    Reversed, a deal or a rank is a contradiction. A line with "~" can hold both ways at once.
    """
    for topic, text in topics.items():
        for line in _lines(text):
            things = tuple(t for each in line if each[0] == "=" for t in each[1:].split("/"))
            for claim in (each for each in line if each[0] not in "=>~"):
                # The claim's own wording would come under one label only, as no pair is a copy.
                others = (each for each in line if each[0] not in "=~" and each != claim)
                premises = tuple(opening + each.removeprefix(">") for each in others)
                reversals = _labelled(exchanged(premises), is_exclusive="~" not in line)
                yield ClaimScheme(topic, (claim,), premises, *reversals, things)


_CONVERSE_EVENTS = {
    _PEOPLE: """
        {x} sold {thing} to {y} | {y} [bought/purchased] {thing} from {x} | {x} sold {y} {thing} |
            =a used van/the orchard/two concert tickets/a violin/the practice/300 shares
        {x} [lent/loaned] {y} {thing} | {y} borrowed {thing} from {x} | {x} lent {thing} to {y} |
            =a ladder/$4,000/the microscope/a tent/the deposit/some lecture notes
        {x} [rented out/leased/let] {thing} to {y} | {y} [rented/leased] {thing} from {x} |
            =the cottage/an office/a garage/the top floor/ten acres
        {x} [left/bequeathed] {thing} to {y} | {y} inherited {thing} from {x} |
            =the vineyard/a fortune/the family firm/a stamp collection
        {x} taught {y} {thing} | {y} learned {thing} from {x} | {y} studied {thing} under {x} |
            =anatomy/tax law/statistics/the cello/Portuguese
        {x} [gave/passed] {thing} to {y} | {y} [caught/contracted] {thing} from {x} |
            {x} infected {y} with {thing} | =the flu/measles/the virus/a cold
        {x} donated {thing} to {y} | {y} received {thing} from {x} | =a kidney/bone marrow
        {x} [sent/forwarded] {y} {thing} | {y} was sent {thing} by {x} |
            >{y} [received/got] {thing} sent by {x} |
            =an invoice/a voice message/some test results | ~
        {x} told {y} about {thing} | {y} heard about {thing} from {x} |
            =the leak/the vacancy/the diagnosis/the engagement
        {x} paid {y} {thing} | {y} received {thing} from {x} | {y} was paid {thing} by {x} |
            =$900/£12,000 in damages/a fee of 300 euros/a deposit | ~
        {x} [beat/defeated] {y} in {thing} | {y} lost to {x} in {thing} |
            =the final/the runoff/straight sets/the primary
        {x} succeeded {y} as {thing} | {y} was replaced by {x} as {thing} |
            {x} took over from {y} as {thing} |
            =chair/chief surgeon/treasurer/dean/party leader
        {x} handed {thing} over to {y} | {y} took over {thing} from {x} |
            =the case/the night shift/the project/the account
        {x} won {thing} from {y} | {y} lost {thing} to {x} | =the title/the seat/$200/the contract
        {x} charged {y} {thing} | {y} was billed {thing} by {x} | =$80/a late fee/£450 | ~
        {x} followed {y} into {thing} | {y} entered {thing} ahead of {x} | =the room/the courtroom
    """,
    _FIRMS: """
        {x} sold {thing} to {y} | {y} [bought/acquired] {thing} from {x} |
            =a refinery/the cable unit/40 aircraft/a 12% stake/the patents
        {x} lent {y} {thing} | {y} borrowed {thing} from {x} |
            {y} took a loan of {thing} from {x} | =$50 million/£8 million/2 billion yen
        {x} licensed {thing} to {y} | {y} obtained a licence for {thing} from {x} |
            =the compound/the chip design/the software/the brand
        {x} supplied {y} with {thing} | {y} [sourced/got] {thing} from {x} |
            =steel/vaccines/batteries/reagents | ~
        {x} outsourced {thing} to {y} | {y} took on {thing} for {x} | =payroll/testing/deliveries
        {x} won {thing} from {y} | {y} lost {thing} to {x} | =market share/a key client/the lead
        {x} paid {y} {thing} | {y} [received/collected] {thing} from {x} |
            =$6 million in damages/royalties/a break-up fee | ~
        {x} won the lawsuit against {y} | {y} lost the lawsuit to {x} | {x} beat {y} in court
    """,
    _COUNTRIES: """
        {x} exported {thing} to {y} | {y} imported {thing} from {x} |
            =wheat/gas/copper/medicines | ~
        >{x} ceded {thing} to {y} | {y} gained {thing} from {x} | =the islands/a border province
        {x} gave {y} {thing} | {y} received {thing} from {x} | =food aid/a million doses/a loan | ~
        >{x} extradited {thing} to {y} | {y} received {thing} from {x} |
            =a suspect/two fugitives | ~
    """,
}
_CONVERSE_STATES = {
    _PEOPLE: """
        {x} is {y}'s [employer/boss] | {y} works for {x} | >{y} is an employee of {x}
        {x} is {y}'s landlord | {y} is {x}'s tenant | {y} rents from {x}
        {x} is {y}'s doctor | {y} is a patient of {x} | {y} is {x}'s patient | ~
        >{x} is {y}'s lawyer | {y} is a client of {x} | {y} is {x}'s client | ~
        {x} is a parent of {y} | {y} is {x}'s child | {y} is a child of {x}
        {x} supervises {y} | {y} reports to {x} | {y} works under {x}
        {x} owes {y} money | {y} is a creditor of {x} | {x} is in debt to {y} | ~
        {x} is {y}'s predecessor | {y} is {x}'s successor | {y} succeeded {x}
        {x} is an ancestor of {y} | {y} is descended from {x} | {y} is a descendant of {x}
        {x} frightens {y} | {y} [fears/is afraid of] {x} | {y} is scared of {x} | ~
    """,
    _FIRMS: """
        {x} is the parent company of {y} | {y} is a subsidiary of {x} | {x} owns {y}
        {x} is a supplier to {y} | {y} is a customer of {x} | {y} buys from {x} | ~
        {x} insures {y} | {y} holds an insurance policy from {x} | {y} is insured by {x} | ~
    """,
    _CITIES: """
        {x} lies upstream of {y} | {y} lies downstream of {x} | {y} is downriver from {x}
        the train reaches {x} before {y} | the train reaches {y} after {x}
    """,
}
CONVERSE = (*_one_way(_CONVERSE_EVENTS, _WHEN), *_one_way(_CONVERSE_STATES))

_COMPARISONS = {
    _PEOPLE: """
        {x} is older than {y} | {y} is younger than {x} | {y} is not as old as {x} |
            {x} was born before {y} | >{x} is {high} and {y} is {low} |
            >{y} is three years {x}'s junior | >{x} is older than {z}, who is older than {y}
        {x} earns more than {y} | {y} earns less than {x} | {y} does not earn as much as {x} |
            {x} is better paid than {y} | >{y} earns half as much as {x}
        {x} recovered faster than {y} | {y} recovered more slowly than {x} |
            {y} took longer to recover than {x} | >{y} recovered in {high} days and {x} in {low}
        {x} got more votes than {y} | {y} got fewer votes than {x} | {x} outpolled {y} |
            >{y} trailed {x} by {high} votes
        {x} scored higher than {y} | {y} scored lower than {x} | {x} outscored {y} |
            >{y} scored {low}, while {x} scored {high}
        {x} got a longer sentence than {y} | {y} got a shorter sentence than {x} |
            >{x} was jailed for {high} months and {y} for {low}
        {x} has higher blood pressure than {y} | {y}'s blood pressure is lower than {x}'s
        {x} arrived earlier than {y} | {y} arrived later than {x} | {y} got there after {x} |
            >{y} arrived {low} minutes after {x}
        {x} is taller than {y} | {y} is shorter than {x} | {y} isn't as tall as {x} |
            >of {y}, {z} and {x}, {x} is the tallest
        {x} has more experience than {y} | {y} is less experienced than {x} |
            >compared with {y}, {x} has far more experience
        {x} has published more papers than {y} | {y} has published fewer papers than {x} |
            >{x} has published twice as many papers as {y}
        {x} lives closer to the office than {y} | {y} lives farther from the office than {x}
        {x} cooks better than {y} | {y} is a worse cook than {x} | {y} doesn't cook as well as {x}
    """,
    _FIRMS: """
        {x} sold more {thing} than {y} | {y} sold fewer {thing} than {x} |
            >{x} sold {high},000 {thing}, against {low},000 for {y} | =cars/phones/policies/tickets
        {x} is more profitable than {y} | {y} is less profitable than {x} |
            {y} is not as profitable as {x} | >{y} lags well behind {x} in profitability
        {x} grew faster than {y} | {y} grew more slowly than {x} | {x}'s growth outpaced {y}'s |
            >{y} grew by {low}% and {x} by {high}%
        {x} charges more than {y} | {y} is cheaper than {x} | {x} is more expensive than {y} |
            >{y} undercuts {x} by {low}%
        {x} has more debt than {y} | {y} has less debt than {x} | {x}'s debt exceeds {y}'s
        {x}'s drug worked better than {y}'s | {y}'s drug was less effective than {x}'s |
            {x}'s drug outperformed {y}'s
        {x}'s vaccine caused fewer side effects than {y}'s |
            {y}'s vaccine caused more side effects than {x}'s
        {x} paid a bigger fine than {y} | {y} paid a smaller fine than {x} |
            >{x} paid a fine of ${high} million, and {y} one of ${low} million
        {x}'s battery lasts longer than {y}'s | {y}'s battery runs out sooner than {x}'s |
            {x}'s battery outlasts {y}'s
    """,
    _COUNTRIES: """
        {thing} is higher in {x} than in {y} | {thing} is lower in {y} than in {x} |
            {x} has higher {thing} than {y} | >{thing} in {y} is well below the level in {x} |
            =inflation/unemployment/life expectancy/infant mortality/public debt
        {x} emits more carbon than {y} | {y} emits less carbon than {x} |
            {x}'s carbon emissions exceed those of {y} | >{x} emits three times as much CO2 as {y}
        {x} spends more on {thing} than {y} | {y} spends less on {thing} than {x} |
            {x} outspends {y} on {thing} | =defence/health/research/schools
        {x} won more medals than {y} | {y} won fewer medals than {x} |
            >{y} won {low} medals to {x}'s {high}
    """,
    _CITIES: """
        {x} was warmer than {y} | {y} was [colder/cooler] than {x} | {y} was not as warm as {x} |
            >{x} was five degrees warmer than {y}
        {x} gets more rain than {y} | {y} is drier than {x} | {x} is wetter than {y}
        rents are higher in {x} than in {y} | renting is cheaper in {y} than in {x}
        {x} reported more cases than {y} | {y} reported fewer cases than {x} |
            >{x} reported {high} cases, compared with {low} in {y}
        {x} is safer than {y} | {y} is more dangerous than {x} | {y} is less safe than {x}
    """,
}
COMPARATIVE = tuple(_one_way(_COMPARISONS))

# A noun with its preposition, and the verb in the past tense.
_NOMINALS = {
    _PEOPLE: """
        dismissal of/dismissed | appointment of/appointed | criticism of/criticised
        rescue of/rescued | betrayal of/betrayed | nomination of/nominated | defeat of/defeated
        examination of/examined | endorsement of/endorsed | arrest of/arrested
        promotion of/promoted | cross-examination of/cross-examined | eviction of/evicted
        suspension of/suspended | interrogation of/interrogated | recruitment of/recruited
        apology to/apologised to | victory over/beat | lawsuit against/sued | attack on/attacked
        payment to/paid | visit to/visited | complaint about/complained about | call to/called
        warning to/warned | letter to/wrote to | operation on/operated on | loan to/lent money to
    """,
    _FIRMS: """
        acquisition of/acquired | takeover of/took over | purchase of/bought | audit of/audited
        rescue of/rescued | investigation of/investigated | downgrade of/downgraded
        investment in/invested in | bid for/bid for | lawsuit against/sued | payment to/paid
    """,
    _COUNTRIES: """
        invasion of/invaded | recognition of/recognised | blockade of/blockaded
        condemnation of/condemned | annexation of/annexed | victory over/defeated
        sanctions on/imposed sanctions on | surrender to/surrendered to
    """,
}
# The others can hold both ways: Ana's letter to Bo leaves open whether Bo wrote to Ana.
_ONE_WAY_NOUNS = word_set("""
    dismissal appointment defeat arrest promotion eviction suspension recruitment victory
    acquisition takeover purchase annexation surrender
""")
# "Bo's criticism by Ana" is clumsy.
_WITHOUT_A_PASSIVE = word_set("criticism purchase audit invasion blockade condemnation")
_AFTERMATH = """[surprised everyone/made the news/came in {year}/drew little comment/angered {a}]"""
_COMMENT = "{a} [welcomed/wrote about/was surprised by/commented on/recalled]"


def _nominalised(topic: Topic, entry: str) -> ClaimScheme:
    noun, verb = entry.split("/")
    phrases = [f"{{x}}'s {noun} {{y}}"]
    head, preposition = noun.split()
    if preposition == "of":
        phrases.append(f"the {noun} {{y}} by {{x}}")
        if head not in _WITHOUT_A_PASSIVE:
            phrases.append(f"{{y}}'s {head} by {{x}}")
    premises = tuple(
        wording
        for phrase in phrases
        for wording in (
            f"{phrase} {_AFTERMATH}",
            f"{_COMMENT} {phrase}",
            f"[after/following] {phrase}, {{a}} [called a meeting/spoke to the press/said nothing]",
        )
    )
    claims = [f"{{x}} {verb} {{y}}"]
    if preposition == "of" and verb.endswith("ed"):
        claims.append(f"{{y}} was {verb} by {{x}}")
    reversals = _labelled(exchanged(premises), is_exclusive=head in _ONE_WAY_NOUNS)
    return ClaimScheme(topic, tuple(claims), premises, *reversals)


NOMINALISATION = tuple(
    _nominalised(topic, entry) for topic, text in _NOMINALS.items() for entry in wordings(text)
)

_BOTH_WAYS = {
    _PEOPLE: """
        married | is married to | is engaged to | met | dated | is divorced from | argued with
        shook hands with | shares a flat with | is a cousin of | is related to | works alongside
        co-wrote the paper with | swapped shifts with | had lunch with | is the same age as
        tied with | went to school with | exchanged emails with | lives next door to | resembles
        played chess with | is a colleague of | split the bill with | collaborated with
        has the same blood type as | reached a settlement with | sat next to | debated
    """,
    _FIRMS: """
        merged with | competes with | signed a contract with | formed a joint venture with
        is a rival of | partnered with | shares a building with | negotiated with
        is in a dispute with | is affiliated with | is as large as | differs from
    """,
    _COUNTRIES: """
        borders | trades with | is allied with | drew with | signed a treaty with | is at war with
        exchanged prisoners with | has diplomatic ties with | held talks with
    """,
    _CITIES: "is twinned with | is close to | is {high} km from | is linked by rail to | adjoins",
}
_WITH_ONE_PARTY_ONLY = ("is married to", "is engaged to")
# Either could do these to the other too.
_ONE_WAY = {
    _PEOPLE: """
        admires | trusts | phoned | apologised to | wrote to | proposed to | is in love with
        lied to | shouted at | voted for | cited | follows | smiled at | is jealous of | thanked
        waited for | relies on | testified against | recognised | cooked for | complained about
    """,
    _FIRMS: "sued | invested in | depends on | copied | outbid | holds shares in | sells parts to",
    _COUNTRIES: "spied on | exports fruit to | criticised | imposed tariffs on | sent aid to",
}
_NEVER_BOTH_WAYS = {
    _PEOPLE: "adopted | outlived | is the guardian of | outranks | was named after | succeeded",
    _FIRMS: "absorbed | was spun off from | is a division of | was founded before",
    _CITIES: "is north of | is a suburb of | lies west of | is twice the size of",
}
# No relation carries over these, as "shares a flat with" would over "a roommate of".
_BESIDE = {
    _PEOPLE: "[a client/a critic/an admirer/a former student] of",
    _FIRMS: "[a supplier/a customer/a creditor] of",
    _COUNTRIES: "which is often compared with",
    _CITIES: "which is often compared with",
}
_ASIDE = "[as {a} knows, /it turns out that /records show that /as it happens, /]"


def _both_ways(topic: Topic, relation: str) -> ClaimScheme:
    forward, third = f"{{x}} {relation} {{y}}", f"{{x}} {relation} {{z}}"
    beside = _BESIDE[topic]
    others = (
        f"{third}, {beside} {{y}}",
        f"{{z}}, {beside} {{y}}, {relation} {{x}}",
        _ASIDE + third,
    )
    entailing = (_ASIDE + forward, _ASIDE + forward, f"{forward}, {beside} {{z}}")
    is_exclusive = relation in _WITH_ONE_PARTY_ONLY
    return ClaimScheme(topic, exchanged((forward,)), entailing, *_labelled(others, is_exclusive))


def _directed(topic: Topic, relation: str, is_exclusive: bool) -> ClaimScheme:
    forward = f"{{x}} {relation} {{y}}"
    beside = f"{_BESIDE[topic]} {{z}}"
    entailing = (f"{{x}}, {beside}, {relation} {{y}}", f"{forward}, {beside}", _ASIDE + forward)
    backward = exchanged((*entailing, _ASIDE + forward))
    return ClaimScheme(topic, (forward,), entailing, *_labelled(backward, is_exclusive))


SYMMETRIC = (
    *(_both_ways(t, each) for t, text in _BOTH_WAYS.items() for each in wordings(text)),
    *(
        _directed(topic, relation, is_exclusive=table is _NEVER_BOTH_WAYS)
        for table in (_ONE_WAY, _NEVER_BOTH_WAYS)
        for topic, text in table.items()
        for relation in wordings(text)
    ),
)
