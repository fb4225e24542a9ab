"""Further verbs and firms, for the user's own text alone.

Patterns are written as in `verb_lists`. A verb that neither module lists is left out, since its
switch might keep the meaning.
"""

from lambda_nli.text.english.symmetry import (
    COMMON_SYMMETRIC_WITH_VERBS,
    RECIPROCAL_VERBS,
    SYMMETRIC_WITH_VERBS,
)
from lambda_nli.text.english.word_lists import word_set

# Directed, and said of people and organisations alike.
DIRECTED = {
    "Y": """
        absolve accommodate accredit admit authorise authorize back bankroll bankrupt ban bar best
        blacklist blast block bypass certify charge circumvent clear control countersue
        credit criticise debar deter disown displace disqualify ditch dominate
        drop dump eclipse edge empower exempt exonerate finance flag grade host indemnify insure
        license obstruct onboard outclass outdo outearn outfox outgrow outlast outmaneuver
        outpace outsell outshine outspend outvote penalise petition pitch poach probe
        profile rank rate refund relegate retain review rout sabotage scam scout scrutinise
        scrutinize shortchange shortlist sideline sign slam spam subpoena subsidise subsidize
        supersede supplant supply survey tax terminate top topple undercut underpay overpay
        upstage vet victimize vindicate woo
        anaesthetise anesthetize arraign bandage bench book bowl brainwash catfish chaperone
        circumcise debrief diagnose disbar disinherit dox foul furlough gaslight ghost
        groom hospitalise hospitalize immunise immunize incarcerate incriminate infect inject
        inoculate intubate lap medicate message misdiagnose mute page parole
        prank raise readmit reassign reelect rehabilitate resuscitate retweet scan screen
        sedate sentence stabilise stabilize substitute tag transfer treat triage troll unblock
        unfollow vaccinate weigh wheel
    """,
    "against Y": "appeal file rule",
    "for Y": "campaign cover deputise deputize substitute vouch",
    "on Y": "cheat operate",
    "to Y": "lose propose",
    "... against Y": "bring file",
    "... on Y": "impose perform serve",
    "... to Y": """
        administer allocate delegate disclose dispense email give lease lend license loan offer
        outsource pass prescribe present refund sell ship text wire
    """,
    "... from Y": "buy collect order rent steal take",
    "Y *": "prescribe wire",
    "Y to": "refer",
}

# Directed, and between organisations only: people do not acquire each other.
DIRECTED_BETWEEN_FIRMS = {
    "Y": """
        absorb acquire buy delist divest downgrade liquidate nationalise nationalize own privatise
        privatize purchase recapitalize regulate restructure sell underwrite upgrade
    """,
    "in Y": "invest",
}

# Switching the parties keeps the meaning. No verb here is in `verb_lists`.
SYMMETRIC = {"with Y": SYMMETRIC_WITH_VERBS - COMMON_SYMMETRIC_WITH_VERBS}
SYMMETRIC_BETWEEN_FIRMS = "merge"

# Never switched around a bare object, whatever another list says: in some sense these are
# reciprocal, or do not tell of one party acting on another.
UNDIRECTED = RECIPROCAL_VERBS | word_set("""
    accompany ally alternate amalgamate approximate associate balance be become befriend box
    co-author coauthor combine complement comprise concern confront connect consolidate constitute
    contain contradict counterbalance court cross cuddle do draw echo embrace engage espouse face
    facetime feature fist-bump flank form friend fuse get have high-five hug include involve join
    kiss know link make mean merge mirror near neck offset oppose pair partner pass play race
    reencounter rejoin remain rematch see seem share skype smooch snog snuggle spoon swap tie total
    touch trade turn twin unfriend unite verse video-call zoom
""")


# Besides the gazetteer's. Many read like people's names.
FIRMS = """
    Adobe Amazon Amgen Apple AstraZeneca BlackRock BP Citigroup Comcast Dell Deloitte Disney Exxon
    Facebook Ford Goldman Hertz Honda IBM JPMorgan LinkedIn Lyft Merck Meta Nissan Oracle PayPal
    Pepsi Qualcomm Roche Salesforce Shell Tesla Texaco Twitter Verizon Visa Volkswagen Yahoo
"""
FIRM_ENDINGS = """
    AG Bank Capital Co Company Corp Corporation FC GmbH Group Hospital Inc LLC LLP Ltd PLC Partners
    Plc University
"""
