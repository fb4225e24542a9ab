"""Common nouns, by what they stand for."""

from lambda_nli.text.english.titles import FEMALE_TITLES, MALE_TITLES
from lambda_nli.text.english.word_lists import word_set

COMMON_PERSON_NOUNS = word_set("""
    actor adult agent aide artist assistant attacker attorney aunt author baby boss boy boyfriend
    brother buyer candidate captain chairman chief child children citizen civilian client coach
    colleague cop couple cousin critic customer dad daughter dealer defendant detective director
    doctor driver emperor employee employer enemy executive family fan farmer father friend
    gentleman girl girlfriend governor guard guest guy husband inspector investor journalist judge
    kid king lady landlord lawyer leader man manager mayor member men minister mom mother mum
    neighbor neighbour nurse officer official opponent owner parent partner passenger patient people
    person pharmacist physician plaintiff player police policeman president priest prince prisoner
    prosecutor protester pupil queen reader rebel reporter resident rival secretary senator
    shareholder sister soldier son spokesman staff stranger student supporter surgeon suspect
    teacher teenager tenant thief tourist trader troop uncle victim visitor voter wife witness woman
    women worker writer youth
""")
PERSON_NOUNS = COMMON_PERSON_NOUNS | word_set("""
    accountant administrator adviser advisor analyst applicant apprentice architect attendant
    auditor banker barrister batsman bidder borrower bowler broker caregiver carer cashier ceo chef
    claimant clerk consultant counsel counselor coworker creditor debtor defender designer developer
    donor editor engineer examiner founder goalkeeper grandfather grandmother guardian infant intern
    investigator juror jury lender magistrate medic mentor midfielder midwife nephew niece paramedic
    participant pilot practitioner principal professor recruiter referee researcher roommate seller
    sheriff solicitor striker supervisor teammate technician trainee trainer trustee tutor umpire
    user veterinarian volunteer waiter waitress
""")
COMMON_GROUP_NOUNS = word_set("""
    agency airline army authorities bank board committee company contractor council court firm
    government insurer manufacturer ministry regulator supplier team union vendor
""")
GROUP_NOUNS = COMMON_GROUP_NOUNS | word_set("""
    carrier charity clinic club competitor conglomerate corporation distributor fund hospital
    retailer startup subsidiary university
""")
GENDERED_NOUNS = (
    MALE_TITLES
    | FEMALE_TITLES
    | word_set("man woman boy girl son daughter wife husband widow nephew niece actor")
)
IRREGULAR_PLURALS = word_set("children men people women")
