"""Model-written schemes for who, of those that a sentence mentions, did the deed."""

from lambda_nli.generators.assertions.schemes import (
    ClaimScheme,
    Topic,
    Wordings,
    exchanged,
    wordings,
)

_DID = wordings("{x} {did}")

_X_ACTS = wordings("""
    {x}, [{y}'s {tie}/a {tie} of {y}], {did} | {x}, {who} [once /]{met} {y}, {did}
    {x}, whose {tie} {met} {y}, {did} | {y} {met} {x}, {who} [then /later /]{did}
    {y}'s {tie}, {x}, {did} | {x}, {who} {did}, [is a {tie} of/once {met}] {y}
    [after a dispute with/on the advice of/to the surprise of/despite a warning from] {y}, {x} {did}
    {x}, {who} {y} [once /]{met}, {did} | {y} {did_else} after {x} {did}
""")
_RELATION_ACTS = wordings("""
    {x}'s {tie} {did} | a {tie} of {x} {did} | {x}'s {tie}, {y}, {did}
    {y}, [{x}'s {tie}/a {tie} of {x}], {did}
""")
_PLACES = wordings("""
    the school | the hospital | the museum | the station | the factory | the library | the hotel
    the church | the stadium | the courthouse | the laboratory | the bank
""")
_FATES = wordings("""
    burned down | was flooded | was evacuated | has been sold | will be demolished | lost power
    was broken into | reopened in {year} | failed a safety inspection | was damaged in the storm
""")

MODIFIER = (
    ClaimScheme(Topic.DEED, _DID, _X_ACTS, exchanged(_X_ACTS), is_upward=True, weight=40),
    ClaimScheme(
        Topic.PERSONAL_DEED,
        _DID,
        _X_ACTS
        + wordings("""
            {x}, [sitting next to/standing behind/accompanied by/a critic of] {y}, {did}
            the [person/one] who {did} was {x}
        """),
        _RELATION_ACTS
        + wordings("""
            the [man/woman/official/student] [who {met}/next to/behind/working with] {x} {did}
            {x}'s [wife/husband/brother/sister/mother/father/son/daughter/niece] {did}
            [a critic of/a fan of/someone close to/a former student of] {x} {did}
            [a man/a woman/an official] who {did} {met} {x}
        """),
        is_upward=True,
        weight=30,
    ),
    ClaimScheme(
        Topic.DEED,
        wordings("a {tie} of {x} {did} | {x}'s {tie} {did}"),
        _RELATION_ACTS,
        exchanged(_RELATION_ACTS[2:]) + wordings("{x}, whose {tie} {did_else}, {did}"),
        is_upward=True,
        weight=20,
    ),
    *(
        ClaimScheme(
            Topic.CITIES,
            (f"{{thing}} {fate}",),
            wordings(f"{{thing}} [next to/behind/opposite/near] the [warehouse/cafe/depot] {fate}"),
            wordings(f"the [warehouse/cafe/depot] [next to/behind/opposite/near] {{thing}} {fate}"),
            things=_PLACES,
        )
        for fate in _FATES
    ),
    ClaimScheme(
        Topic.PEOPLE,
        wordings("{x} was {thing}"),
        wordings("""
            {x}, {y}'s {tie}, was {thing} | {x}, who {met} {y}, was {thing}
            {y} [called/visited] {x}, who had been {thing}
        """),
        wordings("""
            {x}'s {tie} was {thing} | {y}, who {met} {x}, was {thing}
            the [driver/woman/man] who {met} {x} was {thing}
            {x} [called/visited] {y}, who had been {thing}
        """),
        things=wordings("""
            arrested | injured in the crash | diagnosed with diabetes | promoted | fined $500
            taken to hospital | elected to the council | awarded the prize | laid off | robbed
        """),
        weight=15,
    ),
)

_PERSONAL_ALIAS = "also known as/better known as/alias/who goes by/who writes as/formerly called"
_CORPORATE_ALIAS = "formerly/trading as/now called/previously known as/since renamed/also known as"


def _aliases(topic: Topic, also_called: str, weight: int) -> tuple[ClaimScheme, ...]:
    same = wordings(f"""
        {{x}}, [{also_called}] {{alias}}, {{did}} | {{alias}}, [{also_called}] {{x}}, {{did}}
        {{x}} ([{also_called}] {{alias}}) {{did}}
        {{x}} [is also known as/goes by the name/used to be called] {{alias}}. {{x}} {{did}}
        {{x}}, [{also_called}] {{alias}}, {{met}} {{y}} and {{did}}
        {{y}} {{met}} {{x}}, [{also_called}] {{alias}}. {{x}} later {{did}}
    """)
    different = wordings(f"""
        {{x}}, [a {{tie}} of/not to be confused with/often mistaken for] {{alias}}, {{did}}
        {{x}} ([a {{tie}} of/no relation to/often compared with] {{alias}}) {{did}}
        {{x}} [is a {{tie}} of/once {{met}}/is often compared with] {{alias}}. {{x}} {{did}}
        {{x}} {{met}} {{y}}, [{also_called}] {{alias}}, and {{did}}
        {{x}} {{met}} {{y}}, [{also_called}] {{alias}}. {{x}} later {{did}}
        {{x}}, [{also_called}] {{z}}, {{did}} after {{alias}} {{did_else}}
    """)
    crossed = wordings(f"""
        {{x}}, [{also_called}] {{alias}}, {{met}} {{y}}, [{also_called}] {{z}}
        {{x}} ([{also_called}] {{alias}}) {{met}} {{y}} ([{also_called}] {{z}})
    """)
    return (
        ClaimScheme(
            topic, wordings("{alias} {did}"), same, different, is_upward=True, weight=8 * weight
        ),
        ClaimScheme(
            topic,
            wordings("{alias} {met} {z}"),
            crossed,
            neutral=exchanged(crossed, "alias", "z"),
            weight=weight,
        ),
        ClaimScheme(
            topic,
            wordings("{x} and {alias} are one and the same | {alias} is another name for {x}"),
            same,
            contradicting=different[:3],
            weight=weight,
        ),
    )


_BODIES = wordings("""
    National Water Board | Federal Transit Agency | Coastal Research Institute | Royal Heart Society
    Public Health Council | Energy Markets Authority | Northern Teachers Union | Rural Credit Fund
    Civil Justice Forum | Global Seed Trust | Marine Safety Office | Urban Housing League
""")


def _abbreviated(body: str, other: str) -> ClaimScheme:
    short, other_short = ("".join(word[0] for word in name.split()) for name in (body, other))
    first, second = f"the {body} ({short})", f"the {other} ({other_short})"
    met = "[met/wrote to/held talks with]"
    openings = (f"{first} {met} {second}.", f"{second} {met} {first}.")
    return ClaimScheme(
        Topic.CORPORATE_DEED,
        (f"the {body} {{did}}",),
        tuple(f"{opening} The {short} [then/later] {{did}}" for opening in openings),
        tuple(f"{opening} The {other_short} [then/later] {{did}}" for opening in openings),
    )


ALIAS = (
    *_aliases(Topic.PERSONAL_DEED, _PERSONAL_ALIAS, weight=6),
    *_aliases(Topic.CORPORATE_DEED, _CORPORATE_ALIAS, weight=3),
    *map(_abbreviated, _BODIES, (*_BODIES[1:], _BODIES[0])),
)

_BY_X = wordings("""
    [in {year}/last spring/on Monday/in the end/after some delay], {x} {did}
    {x} {did}, [and/while/but] {namesake} {did_else} | {namesake} {did_else}, and {x} {did}
    {x} {did}, [and/while] {y} {did_else} | {y} {did_else}, [and/while] {x} {did}
""")
_FACTS = (
    (Topic.PEOPLE, "is NUMBER years old", "is aged NUMBER"),
    (Topic.PEOPLE, "was born in 19NUMBER", "was born in the year 19NUMBER"),
    (Topic.PEOPLE, "earns $NUMBER,000 a year", "has an annual income of $NUMBER,000"),
    (Topic.PEOPLE, "was sentenced to NUMBER months", "got a sentence of NUMBER months"),
    (Topic.PEOPLE, "takes NUMBER mg of the drug daily", "is on a daily dose of NUMBER mg"),
    (Topic.PEOPLE, "scored NUMBER in the exam", "got a mark of NUMBER in the exam"),
    (Topic.PEOPLE, "lives in flat NUMBER", "is the resident of flat NUMBER"),
    (Topic.FIRMS, "employs NUMBER people", "has NUMBER employees"),
    (Topic.FIRMS, "made a profit of $NUMBER million", "earned $NUMBER million in profit"),
    (Topic.FIRMS, "was founded in 19NUMBER", "was established in 19NUMBER"),
    (Topic.FIRMS, "was fined $NUMBER million", "received a $NUMBER million fine"),
)


def _own_facts(topic: Topic, fact: str, reworded: str) -> tuple[ClaimScheme, ...]:
    def of_both(own: str, others: str) -> Wordings:
        first = "{x} " + fact.replace("NUMBER", own)
        second = "[{namesake}/{y}] " + fact.replace("NUMBER", others)
        return f"{first}, [and/while] {second}", f"{second}, [and/while] {first}"

    return tuple(
        ClaimScheme(
            topic,
            ("{x} " + reworded.replace("NUMBER", own),),
            (*of_both(own, others), "{x} " + fact.replace("NUMBER", own)),
            (
                "[{namesake}/{y}] " + fact.replace("NUMBER", f"[{own}/{others}]"),
                "{y}, a {tie} of {x}, " + fact.replace("NUMBER", f"[{own}/{others}]"),
            ),
            of_both(others, own),
        )
        for own, others in (("{high}", "{low}"), ("{low}", "{high}"))
    )


SOMEONE_ELSE = (
    ClaimScheme(
        Topic.DEED,
        _DID,
        _BY_X,
        exchanged(_BY_X[:3], "x", "namesake") + exchanged(_BY_X),
        is_upward=True,
        weight=30,
    ),
    ClaimScheme(
        Topic.DEED,
        wordings("{short} {did}"),
        _BY_X[:1] + _BY_X[3:],
        exchanged(_BY_X[:1] + _BY_X[3:]) + wordings("{namesake} {did_else}, and {y} {did}"),
        is_upward=True,
        weight=8,
    ),
    ClaimScheme(
        Topic.DEED,
        wordings("{x} was the first to {do}"),
        wordings("{x} {did} before anyone else | the first to {do} was {x}[, not {namesake}/]"),
        contradicting=wordings("""
            [{namesake}/{y}] {did} before anyone else | the first to {do} was {namesake}[, not {x}/]
        """),
        weight=5,
    ),
    ClaimScheme(
        Topic.DEED,
        _DID,
        wordings("it was {x}, not {namesake}, that {did} | only {x} {did} | {x} alone {did}"),
        contradicting=wordings("it was {namesake}, not {x}, that {did} | only {namesake} {did}"),
        weight=5,
    ),
    *(scheme for fact in _FACTS for scheme in _own_facts(*fact)),
)

# The sort of party, a word for one and for several, and what they did, with its negation.
_GROUPS = (
    (Topic.PEOPLE, "director/directors/voted for the merger/did not vote for the merger"),
    (Topic.PEOPLE, "juror/jurors/agreed with the verdict/did not agree with the verdict"),
    (Topic.PEOPLE, "patient/patients/responded to the treatment/did not respond to the treatment"),
    (Topic.PEOPLE, "volunteer/volunteers/reported side effects/reported no side effects"),
    (Topic.PEOPLE, "defendant/defendants/pleaded guilty/did not plead guilty"),
    (Topic.PEOPLE, "student/students/passed the exam/did not pass the exam"),
    (Topic.PEOPLE, "guest/guests/stayed for dessert/didn't stay for dessert"),
    (Topic.PEOPLE, "passenger/passengers/survived the crash/did not survive the crash"),
    (Topic.PEOPLE, "minister/ministers/signed the letter/did not sign the letter"),
    (Topic.PEOPLE, "author/authors/approved the manuscript/did not approve the manuscript"),
    (Topic.PEOPLE, "cousin/cousins/came to the wedding/missed the wedding"),
    (Topic.PEOPLE, "tenant/tenants/paid on time/did not pay on time"),
    (Topic.PEOPLE, "runner/runners/finished the race/failed to finish the race"),
    (Topic.PEOPLE, "nurse/nurses/tested positive/did not test positive"),
    (Topic.PEOPLE, "colleague/colleagues/replied to the email/never replied to the email"),
    (Topic.FIRMS, "lender/lenders/passed the stress test/failed the stress test"),
    (Topic.FIRMS, "supplier/suppliers/met the deadline/missed the deadline"),
    (Topic.FIRMS, "bidder/bidders/raised the offer/did not raise the offer"),
    (Topic.FIRMS, "retailer/retailers/made a profit/made no profit"),
    (Topic.FIRMS, "creditor/creditors/accepted the settlement/did not accept the settlement"),
    (Topic.FIRMS, "manufacturer/manufacturers/issued a recall/issued no recall"),
    (Topic.FIRMS, "insurer/insurers/covered the procedure/did not cover the procedure"),
    (Topic.COUNTRIES, "member/members/ratified the treaty/did not ratify the treaty"),
    (Topic.COUNTRIES, "country/countries/cut emissions/did not cut emissions"),
    (Topic.COUNTRIES, "delegation/delegations/backed the resolution/did not back the resolution"),
    (Topic.COUNTRIES, "market/markets/grew last year/did not grow last year"),
    (Topic.CITIES, "city/cities/recorded new cases/recorded no new cases"),
    (Topic.CITIES, "site/sites/showed traces of lead/showed no traces of lead"),
    (Topic.CITIES, "branch/branches/reopened on Monday/did not reopen on Monday"),
)
_BUT = "[except/except for/but/apart from/other than/save/with the exception of]"


def _exceptions(topic: Topic, line: str) -> tuple[ClaimScheme, ...]:
    one, several, did, did_not = line.split("/")
    included = wordings(f"""
        all the {several}, [including/even/among them] {{x}}, {did} | no {one} but {{x}} {did}
        none of the {several} {_BUT} {{x}} {did} | of all the {several}, only {{x}} {did}
        [apart from/except for/with the exception of] {{x}}, no {one} {did}
        {{x}}, unlike [{{y}}/the other {several}], {did}
        {{x}} and every other {one} [except/but/apart from] {{y}} {did}
    """)
    left_out = wordings(f"""
        all the {several} {_BUT} {{x}} {did} | every {one} {_BUT} {{x}} {did}
        [except for/with the exception of] {{x}}, all the {several} {did}
        the {several} all {did}, {{x}} being the one exception
        none of the {several}, not even {{x}}, {did} | unlike {{x}}, {{y}} {did}
        of the {several} {{x}}, {{y}} and {{z}}, only {{y}} {did}
    """)
    return (
        ClaimScheme(topic, (f"{{x}} {did}",), included, contradicting=left_out, weight=3),
        ClaimScheme(topic, (f"{{x}} {did_not}",), left_out, contradicting=included, weight=3),
        ClaimScheme(
            topic,
            wordings(f"all the {several} {did} | every {one} {did}"),
            wordings(f"""
                the {several} all {did}, [including {{x}}/without exception/{{x}} among them]
                each of the {several} {did}, and {{x}} was no exception
            """),
            contradicting=left_out[:4],
        ),
    )


EXCEPTION = tuple(scheme for group in _GROUPS for scheme in _exceptions(*group))
