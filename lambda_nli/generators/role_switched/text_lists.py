"""Further verbs, nouns and firms, for the user's own text alone.

Patterns are written as in `verb_lists`. A verb that neither module lists is left out, since its
switch might keep the meaning.
"""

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
SYMMETRIC = {"with Y": "ally brainstorm coexist cohabit duet liaise merge mingle room team"}
SYMMETRIC_BETWEEN_FIRMS = "merge"

# Never switched around a bare object, whatever another list says: in some sense these are
# reciprocal, or do not tell of one party acting on another.
UNDIRECTED = """
    abut accompany adjoin ally alternate amalgamate approximate associate balance be become befriend
    border box co-author coauthor combine complement comprise concern confront connect consolidate
    constitute contain contradict counterbalance court cross cuddle divorce do draw echo embrace
    engage equal espouse face facetime feature fist-bump flank form friend fuse get have
    high-five hug include intersect involve join kiss know link make match mean merge mirror near
    neck neighbor neighbour offset oppose overlap pair parallel partner pass play race reencounter
    rejoin rematch remain rival see seem share skype smooch snog snuggle spoon swap tie total touch
    trade turn twin unfriend unite verse video-call zoom
"""

# Besides these, a word in -ist or -cian is taken for a person.
PERSON_NOUNS = """
    accountant administrator adviser advisor analyst applicant apprentice architect attendant
    auditor banker barrister batsman bidder borrower bowler broker caregiver carer cashier ceo chef
    claimant clerk consultant counsel counselor coworker creditor debtor defender designer developer
    donor editor engineer examiner founder goalkeeper grandfather grandmother guardian infant intern
    investigator juror jury lender magistrate medic mentor midfielder midwife nephew niece paramedic
    participant pilot practitioner principal professor recruiter referee researcher roommate seller
    sheriff solicitor striker supervisor teammate technician trainee trainer trustee tutor umpire
    user veterinarian volunteer waiter waitress
"""
GROUP_NOUNS = """
    carrier charity clinic club competitor conglomerate corporation distributor fund hospital
    retailer startup subsidiary university
"""
TITLES = "Dame Dr Judge Justice Miss Mr Mrs Ms Nurse Officer President Prof Professor Senator Sir"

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
