"""Model-written schemes for what is asserted: reports, denials, conditions, plans and the like."""

from lambda_nli.generators.assertions.schemes import ClaimScheme, Topic, exchanged, wordings

_PLAIN = wordings("{p}")
_DID = wordings("{x} {did}")

_SAYS = wordings("""
    {a} [claimed/claims/insisted/insists/maintains/asserted/contends/argued/said] [that /]{p}
    {a} [has claimed/keeps saying/went on to claim/wrote/has argued] that {p}
    {p}, {a} [claimed/claims/insisted/maintains/contends] | {p}, or so {a} [says/claims]
    {a} [told/assured] {b} that {p} | {b} was told by {a} that {p}
    [in an interview/in a post/on the radio/in a letter], {a} [claimed/asserted] that {p}
    if {a} is to be believed, {p} | {a}'s [claim/story/version/position] is that {p}
""")
_BELIEVES = wordings("""
    {a} [believes/thinks/suspects/assumes/is convinced/reckons/imagines/feels sure] [that /]{p}
    [rumour has it/legend has it/some people say/an anonymous post claims/word is] that {p}
    it is [rumoured/said/widely believed/often claimed/assumed] that {p}
    [unconfirmed reports say/a tabloid claims/one theory holds/the advert claims] that {p}
""")
_KNOWS = wordings("""
    {a} [discovered/found out/learned/realised/noticed/knew/knows] that {p}
    {a} [became aware/is well aware/came to realise/was the first to discover] that {p}
""")
_FACTIVE = _KNOWS + wordings("""
    {a} [proved/revealed/established/demonstrated/pointed out/verified] that {p}
    {a} [regrets/is glad/was surprised/is annoyed/was relieved] that {p}
    {a} [did not know/had forgotten/never realised/was unaware/failed to notice] that {p}
    {a} [reminded {b}/correctly told {b}/rightly said/was right to claim] that {p}
    {p}, as {a} [discovered/found out/proved/rightly said/knows] | it turned out that {p}
    {a} [claimed/said/believed] that {p}, [and was right/which proved true/and the records prove it]
    the fact that {p} [surprised/worried/escaped] {a}
""")
_FALSELY_SAYS = wordings("""
    {a} [falsely/wrongly/mistakenly/incorrectly] [claimed/said/reported/stated/told {b}] that {p}
    {a} [claimed/said/insisted] that {p}, [which was untrue/but that is false/but was wrong]
""")
_ATTRIBUTED = wordings("""
    according to {a}, {p} | {p}, according to {a} | {a} [said/claimed/stated] that {p}
""")
_DENIES = wordings("""
    {a} [denied/denies/has denied/flatly denied/continues to deny] that {p}
    {a} [rejected/dismissed/denied] [claims/reports/the suggestion/rumours] that {p}
    {a} [said/insisted/told {b}] that it is [not true/untrue/false] that {p}
    reports that {p} [were denied/have been denied/were called false] by {a}
""")
_ASKS = wordings("""
    {a} [asked/wanted to know/inquired/asked {b}] [whether/if] {p}
    {b} was asked by {a} whether {p} | {a}'s question was whether {p}
""")

REPORT = (
    ClaimScheme(Topic.STATEMENT, _PLAIN, _FACTIVE, _SAYS + _BELIEVES, is_upward=True, weight=5),
    ClaimScheme(Topic.STATEMENT, _PLAIN, _FACTIVE, contradicting=_FALSELY_SAYS),
    ClaimScheme(
        Topic.STATEMENT,
        _ATTRIBUTED,
        _SAYS + _FALSELY_SAYS,
        exchanged(_SAYS + _FALSELY_SAYS, "a", "b") + _ASKS[:2],
        is_upward=True,
        weight=3,
    ),
    ClaimScheme(
        Topic.STATEMENT,
        wordings("{a} [knows/is aware/has learned] that {p}"),
        _KNOWS,
        exchanged(_KNOWS, "a", "b") + wordings("{a} [suspects/hopes/guesses/fears] that {p}"),
        is_upward=True,
    ),
    ClaimScheme(
        Topic.DEED,
        _DID,
        wordings("""
            {x} is known to have {done} | {x} turned out to have {done}
            {x}, [as {a} discovered/as {a} rightly said/it turns out], {did}
            {x} [was proved/was shown] to have {done} | {x} regrets having {done}
        """),
        wordings("""
            {x} is [said/rumoured/believed/thought/reported] to have {done}
            {x} [reportedly/supposedly/purportedly] {did} | {x} claims to have {done}
            {x}, [{a} claims/{a} believes/it is rumoured], {did}
        """),
        wordings("{x} [only pretended/falsely claimed/was wrongly said] to have {done}"),
        weight=2,
    ),
)

_ACCUSED = wordings("""
    {x} [is/was/has been/stands] accused of {doing} | {x} [is/was] alleged to have {done}
    [prosecutors/regulators/campaigners/former staff/the plaintiffs] [allege/alleged] that {x} {did}
    [the lawsuit/the indictment/the complaint] [alleges/claims] that {x} {did}
    {a} [accused/has accused] {x} of {doing} | {x} allegedly {did}
    {x} [faces/is facing] [accusations/allegations/charges] of {doing}
    {x} [was/has been] charged with {doing} | {x} is on trial for allegedly {doing}
""")
_SUSPECTED = wordings("""
    {x} is suspected of {doing} | {x} is being investigated on suspicion of {doing}
    [police/regulators/auditors] are [examining/looking into] claims that {x} {did}
""")
_GUILTY = wordings("""
    {x} was caught {doing} | {x} [admitted/confessed to/owned up to/apologised for] {doing}
    [an audit/the inquiry/the evidence/the trial] [proved/established/revealed] that {x} {did}
    {x} {did}, [as {a} had alleged/just as the lawsuit claimed/and now faces charges]
    the [allegation/accusation] that {x} {did} [proved true/turned out to be correct]
    {x}, {who} {did}, [accused {y} of lying/is being investigated/faces a lawsuit]
    after {doing}, {x} [accused {y} of fraud/was sued by {y}/blamed {y}]
""")
_ACCUSES = wordings("""
    {y} [accused/has accused/publicly accused] {x} of {doing} | {x} was accused by {y} of {doing}
    {y} [alleged/alleges] that {x} {did} | {x} {did}, {y} [alleges/alleged in court]
    in a [complaint/lawsuit/letter], {y} alleges that {x} {did}
""")

ALLEGATION = (
    ClaimScheme(Topic.OFFENCE, _DID, _GUILTY, _ACCUSED + _SUSPECTED + _ACCUSES, weight=5),
    ClaimScheme(
        Topic.OFFENCE,
        _DID,
        _GUILTY,
        contradicting=wordings("""
            {x} was [falsely/wrongly] accused of {doing}
            the [allegation/accusation] that {x} {did} [proved false/turned out to be untrue]
        """),
    ),
    ClaimScheme(
        Topic.OFFENCE,
        wordings("""
            {x} has been accused of {doing} | it has been alleged that {x} {did}
            there has been an allegation that {x} {did}
        """),
        _ACCUSED + _ACCUSES,
        exchanged(_ACCUSES) + wordings("{x} [says/alleges/has proved] that {y} {did}"),
        weight=2,
    ),
    ClaimScheme(Topic.OFFENCE, _ACCUSES[:3], _ACCUSES, exchanged(_ACCUSES)),
    ClaimScheme(
        Topic.OFFENCE,
        wordings("{x} was [convicted/found guilty] of {doing}"),
        wordings("""
            [a jury/the court/a judge] [convicted {x}/found {x} guilty] of {doing}
            {x}, {who} had denied the charge, was convicted of {doing}
            {x} is appealing against a conviction for {doing}
        """),
        _ACCUSED + _SUSPECTED,
        wordings("[a jury/the court] [acquitted {x}/cleared {x}/found {x} not guilty] of {doing}"),
    ),
    ClaimScheme(
        Topic.STATEMENT,
        _PLAIN,
        wordings("""
            the [inquiry/investigation/audit] [proved/established/revealed] that {p}
            {a}'s allegation that {p} [proved true/turned out to be correct]
        """),
        wordings("""
            {a} [alleged/alleges] that {p} | [allegedly,/it is alleged that] {p}
            {p}, [{a}/the complaint/the petition] alleges
            {a}'s allegation that {p} [is being examined/has yet to be tested/made headlines]
        """),
        is_upward=True,
        weight=2,
    ),
    ClaimScheme(
        Topic.STATEMENT,
        wordings("according to {a}'s allegation, {p} | {a} [claimed/has alleged] that {p}"),
        wordings("{a} [alleged/alleges] that {p} | {p}, {a} alleged in a letter to {b}"),
        wordings("{b} [alleged/alleges] that {p} | {p}, {b} alleged in a letter to {a}"),
        is_upward=True,
    ),
)

_DENIES_DOING = wordings("""
    {x} [denied/denies/has denied/strongly denies] [{doing}/having {done}]
    asked about {doing}, {x} [denied it/issued a denial/said that it never happened]
    {x} claims [never/not] to have {done}
""")
_ADMITS = wordings("{x} [admitted/admits/acknowledged/has admitted] [{doing}/having {done}]")
_DID_NOT = wordings("""
    {x} [did not/didn't] {do} | {x} never {did} | it is [not true/false] that {x} {did}
    contrary to [reports/what {a} said/the rumours], {x} did not {do}
""")
_DENIAL_OF_A_DEED = (
    (
        _DID,
        _ADMITS
        + wordings("""
            {x} {did}[, despite earlier denials/ but denied it/ and then denied it]
            {x}, {who} {did}, [denied any wrongdoing/denies acting in bad faith]
        """),
        _DENIES_DOING + wordings("{x} would neither confirm nor deny {doing}"),
        _DID_NOT,
    ),
    (
        wordings("{x} did not {do}"),
        _DID_NOT[1:] + wordings("{x} [truthfully/rightly] denied {doing}"),
        _DENIES_DOING,
        wordings("{x} falsely denied {doing} | despite [the/earlier] denials, {x} {did}"),
    ),
    (
        wordings("{x} [denied/has denied] {doing}"),
        _DENIES_DOING,
        wordings("{y}, a {tie} of {x}, denied {doing} | {x} was asked about {doing}"),
        wordings("{x} [has never denied/did not deny] {doing}"),
    ),
)

DENIAL = (
    *(
        ClaimScheme(topic, *parts)
        for topic in (Topic.OFFENCE, Topic.DEED)
        for parts in _DENIAL_OF_A_DEED
    ),
    ClaimScheme(
        Topic.STATEMENT,
        _PLAIN,
        wordings("""
            [although/even though] {a} [denied/denies] it, {p} | {p}, despite {a}'s denials
            [it cannot be denied/there is no denying/it is undeniable] that {p}
            {a} [wrongly/falsely] denied that {p} | {a} denied knowing about the fact that {p}
        """),
        _DENIES,
        wordings("""
            it is [not true/false/a myth/not the case] that {p} | {a} rightly denied that {p}
            {a} [disproved/debunked] the claim that {p}
        """),
        weight=3,
    ),
    ClaimScheme(
        Topic.STATEMENT,
        wordings("{a} [denied/disputed] that {p} | according to {a}, it is not true that {p}"),
        _DENIES,
        exchanged(_DENIES, "a", "b"),
        wordings("{a} [confirmed/agreed/acknowledged/accepted] that {p}"),
        weight=3,
    ),
)

# Each could bear on any deed. The second form is its past tense.
_CONDITIONS = (
    ("the money comes through", "the money came through"),
    ("the talks fail", "the talks failed"),
    ("the court allows it", "the court allowed it"),
    ("the results are good", "the results were good"),
    ("the lawyers agree", "the lawyers agreed"),
    ("the situation gets worse", "the situation got worse"),
    ("the deal goes ahead", "the deal went ahead"),
    ("{y} insists", "{y} insisted"),
    ("{y} drops out", "{y} dropped out"),
    ("{y} offers to help", "{y} offered to help"),
    ("the request is approved", "the request was approved"),
    ("costs keep rising", "costs kept rising"),
    ("the review finds problems", "the review found problems"),
    ("the deadline is extended", "the deadline was extended"),
)


def _conditional(holds: str, held: str) -> tuple[ClaimScheme, ...]:
    def stated(text: str) -> tuple[str, ...]:
        return wordings(text.replace("HOLDS", holds).replace("HELD", held))

    will_if = stated("""
        [if/provided that/as long as/assuming] HOLDS, {x} will {do}
        {x} will {do} [if/provided/on condition that/in the event that] HOLDS
        {x} will, if HOLDS, {do}
    """)
    will_anyway = stated("""
        {x} will {do} [whether or not/even if/regardless of whether] HOLDS
        [now that/because/since] HELD, {x} will {do} | whether or not HOLDS, {x} will {do}
    """)
    because = stated("[because/after/when/once] HELD, {x} {did} | {x} {did} [because/after] HELD")
    will_unless = stated("{x} will {do} unless HOLDS | unless HOLDS, {x} will {do}")
    offered = stated("{x} [offered/agreed/promised] to {do} [if/provided that] HELD")
    return (
        ClaimScheme(
            Topic.DEED, wordings("{x} will {do}"), will_anyway, will_if + will_unless, weight=3
        ),
        ClaimScheme(Topic.DEED, _DID, because, will_if + offered, weight=2),
        ClaimScheme(Topic.DEED, stated("HELD"), because, will_if + offered),
        ClaimScheme(
            Topic.DEED,
            stated("{x} will {do} if HOLDS | if HOLDS, {x} will {do}"),
            will_if,
            stated("{x} may {do} if HOLDS | if HOLDS, {z} will {do}"),
            stated("if HOLDS, {x} will not {do} | {x} will not {do}, even if HOLDS"),
            weight=2,
        ),
    )


CONDITION = (
    *(scheme for holds, held in _CONDITIONS for scheme in _conditional(holds, held)),
    ClaimScheme(
        Topic.STATEMENT,
        _PLAIN,
        wordings("""
            [because/since/given that] {p}, [{a} is worried/{a} wants a review/the story matters]
            {a} [owes {b} an apology/has some explaining to do/was right], [because/since] {p}
            [if you must know/in case you missed it/if you remember], {p}
            {p}, [whether {a} likes it or not/even if {a} doubts it]
        """),
        wordings("""
            [if/supposing] {p}, [{a} will be worried/{a} will want a review/the story matters]
            {a} [owes {b} an apology/has some explaining to do/was right] [if/only if] {p}
            if [{a} is right/the rumours are true/this account is accurate], {p}
            {p}, [unless {a} is mistaken/assuming that {a} is right/if the rumour is true]
        """),
        is_upward=True,
        weight=60,
    ),
    ClaimScheme(
        Topic.DEED,
        _DID,
        wordings("""
            {x} would not have {done} [if {y} had objected/without {y}'s help/but for {y}]
            if {x} had not {done}, [things would be different/{y} would have complained]
        """),
        contradicting=wordings("""
            {x} would have {done} [if {y} had not objected/if there had been time/but for {y}]
            [if {x} had/had {x}] {done}, [things would be different/{y} would have complained]
        """),
        weight=20,
    ),
)

_PLANS = wordings("""
    {x} [plans/intends/is planning/aims/means/is preparing] to {do}
    {x} [announced/unveiled/outlined/confirmed] [plans/a plan] to {do}
    {x}'s [plan/intention] is to {do} | {x}, {who} {did_else}, [plans/intends] to {do}
""")
_MAY_YET = wordings("""
    {x} [hopes/wants/promised/has pledged/is expected/is due/is set/offered/threatened] to {do}
    {x} [is considering/is thinking about/has proposed/is in talks about] {doing}
    {a} [urged/asked/advised/expects] {x} to {do} | {x} [is trying/is seeking permission] to {do}
    {x} [will soon/is about to/is going to/should] {do}
""")
_CARRIED_OUT = wordings("""
    {x} [managed/went on/was forced/found time] to {do} | {x} [succeeded in/ended up] {doing}
    {x} {did}, as [planned/promised/expected] | as [planned/promised], {x} {did}
    {x} [carried out a plan/kept a promise/fulfilled a pledge] to {do}
    [after/since] {doing}, {x} [has been planning the next step/has made no new plans]
    {x}, {who} {did}, [plans to say more soon/hopes to move on/intends to explain why]
    {x} had [not planned/never intended] to {do}, but did so
""")
_GAVE_UP = wordings("""
    {x} [failed/refused/declined/was unable/decided not] to {do}
    {x} [abandoned/dropped/scrapped/shelved] [plans/a plan] to {do}
    {x} [had planned/meant/promised] to {do} but [never did/did not]
""")

PLAN = (
    ClaimScheme(
        Topic.DEED,
        wordings("{x} {did} | {x} has {done}"),
        _CARRIED_OUT,
        _PLANS + _MAY_YET,
        is_upward=True,
        weight=5,
    ),
    ClaimScheme(Topic.DEED, _DID, _CARRIED_OUT, contradicting=_GAVE_UP, weight=2),
    ClaimScheme(
        Topic.DEED,
        wordings("{x} [intends/plans/has plans] to {do}"),
        _PLANS,
        wordings("""
            {a} [urged/asked/advised/wants] {x} to {do} | {y}, a {tie} of {x}, plans to {do}
            {x} [is allowed/has been invited/is under pressure] to {do}
        """),
        wordings("{x} [has no plans/does not intend/has dropped plans] to {do}")
        + wordings("{x} has ruled out {doing}"),
        weight=3,
    ),
    ClaimScheme(
        Topic.DEED,
        wordings("{x} did not {do}"),
        _GAVE_UP,
        wordings("{x} [had hoped/was reluctant/was asked/was expected] to {do}"),
        _CARRIED_OUT,
    ),
)

_POSSIBLY = wordings("""
    it is [possible/conceivable] that {p} | [perhaps/maybe/possibly] {p}
    [there is a chance/it may be/it could be/it might be the case] that {p}
    it cannot be ruled out that {p}
""")
_MAY_HAVE = wordings("""
    {x} [may/might/might possibly] have {done} | {x} [possibly/perhaps] {did}
    it is possible that {x} {did}
""")

HEDGE = (
    ClaimScheme(
        Topic.STATEMENT,
        _PLAIN,
        wordings("""
            it is [certain/clear/a fact/beyond doubt/now established] that {p}
            [there is no doubt/the evidence proves/we know for sure] that {p}
            [perhaps surprisingly/oddly enough/undoubtedly/of course/as you may know], {p}
            it [may/might] [seem odd/sound unlikely/be hard to believe], but {p}
            {p}, [which may surprise {a}/though the reason is unclear/and that could matter]
        """),
        _POSSIBLY
        + wordings("""
            it is [likely/plausible/unlikely/doubtful/not certain/far from clear] that {p}
            [early signs suggest/there are hints/{a} speculates/it has yet to be shown] that {p}
            {p}, [I guess/I think, but I could be wrong/maybe]
        """),
        is_upward=True,
        weight=4,
    ),
    ClaimScheme(
        Topic.DEED,
        _DID,
        wordings("""
            {x} [certainly/definitely/undoubtedly/clearly/indeed] {did} | {x} did in fact {do}
            {x} {did}, [possibly on {y}'s advice/probably after much thought/perhaps unwisely]
            {x}, {who} {did}, [may soon comment/might regret it/could face questions]
        """),
        _MAY_HAVE
        + wordings("""
            {x} [is likely to/may well] have {done} | {x} [probably {did}/could {do}/may {do}]
        """),
        is_upward=True,
        weight=3,
    ),
    ClaimScheme(
        Topic.DEED,
        _MAY_HAVE,
        _MAY_HAVE,
        wordings("{x}'s {tie} [may/might] have {done} | {y}, a {tie} of {x}, possibly {did}"),
        wordings("{x} [cannot have {done}/certainly did not {do}/could not possibly have {done}]"),
        weight=2,
    ),
    ClaimScheme(
        Topic.STATEMENT,
        _POSSIBLY[:2],
        _POSSIBLY + wordings("it is [likely/probable] that {p}"),
        contradicting=wordings("it [is impossible/is not possible/cannot be true] that {p}"),
    ),
    ClaimScheme(
        Topic.STATEMENT,
        wordings("it is [certain/beyond doubt] that {p}"),
        wordings(
            "[there is no doubt/we know for sure] that {p} | [without a doubt/certainly], {p}"
        ),
        contradicting=wordings("it is [not certain/far from certain] that {p}"),
    ),
)

QUESTION = (
    ClaimScheme(
        Topic.STATEMENT,
        _PLAIN,
        wordings("""
            {a} [asked/wondered/explained/wanted to know/asked {b}] why {p}
            [did you know/were you aware/isn't it odd/does {a} realise] that {p}?
            is it true that {p}? [Yes/Yes, it is/It is] | it is [unclear/not known] why {p}
            {a} asked whether {p}, and [the answer is yes/it turned out to be so]
        """),
        _ASKS
        + wordings("""
            [is it true/could it be/do you think/does {a} believe/are you sure] that {p}?
            it is [unclear/not known/an open question] whether {p}
            {a} [wonders/is checking/is investigating/would not say] whether {p}
            is it true that {p}? [Nobody knows/No idea/It is hard to say]
        """),
        is_upward=True,
        weight=4,
    ),
    ClaimScheme(
        Topic.DEED,
        _DID,
        wordings("""
            [why/when] did {x} {do}? | did {x} {do}? [Yes/Yes, last week/Yes, of course]
            "Did {x} {do}?" "[Yes/Yes, a while ago/Yep]." | {x} {did}, so what happens now?
            who {did}? [{x} did/It was {x}] | {a} asked how {x} had managed to {do}
        """),
        wordings("""
            did {x} [really /]{do}? | has {x} {done}[ yet/]? | [will/should] {x} {do}?
            "Did {x} {do}?" "[No idea/I'm not sure/Ask {y}]." | who {did}? Was it {x}?
        """),
        wordings("""
            did {x} {do}? [No/No, never/Not at all] | "Did {x} {do}?" "[No/Nope/No, {y} did]."
            why [didn't {x}/did {x} not] {do}?
        """),
        weight=3,
    ),
    ClaimScheme(
        Topic.STATEMENT,
        wordings("{a} [asked/inquired] whether {p}"),
        _ASKS + wordings("is it true that {p}? That is what {a} asked"),
        exchanged(_ASKS, "a", "b") + _SAYS[:2] + _KNOWS,
        weight=3,
    ),
)
