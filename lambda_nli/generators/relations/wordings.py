"""Model-written wordings. Those that share a line say the same of x and y."""

from lambda_nli.text.english.word_lists import comma_list


def _groups(text: str) -> list[list[str]]:
    """A line that ends in "|" goes on in the next."""
    lines = text.strip().replace("|\n", "|").splitlines()
    return [[wording.strip() for wording in line.split("|")] for line in lines]


BETWEEN_PARTIES = _groups("""
    {x} sold {thing} to {y} | {x} sold {y} {thing} | {y} bought {thing} from {x} |
        {y} purchased {thing} from {x} | {thing} was sold to {y} by {x}
    {x} lent {thing} to {y} | {x} loaned {y} {thing} | {y} borrowed {thing} from {x}
    {x} gave {thing} to {y} | {x} gave {y} {thing} | {y} received {thing} from {x} |
        {y} got {thing} from {x} | {y} was given {thing} by {x}
    {x} sent {thing} to {y} | {x} sent {y} {thing} | {thing} was sent to {y} by {x}
    {x} paid {y} {money} | {x} paid {money} to {y} | {y} received {money} from {x} |
        {y} was paid {money} by {x} | {money} was paid by {x} to {y}
    {x} owes {y} {money} | {x} owes {money} to {y} | {y} is owed {money} by {x}
    {x} fined {y} {money} | {y} was fined {money} by {x}
    {x} beat {y} | {x} defeated {y} | {y} lost to {x} | {y} was beaten by {x} | {x} won against {y}
    {x} employs {y} | {y} works for {x} | {y} is employed by {x}
    {x} hired {y} | {x} recruited {y} | {y} was hired by {x} | {y} was taken on by {x}
    {x} fired {y} | {x} dismissed {y} | {y} was sacked by {x} | {y} was dismissed by {x}
    {x} sued {y} | {x} took {y} to court | {x} filed a lawsuit against {y} | {y} was sued by {x}
    {x} replaced {y} | {x} succeeded {y} | {x} took over from {y} | {y} was replaced by {x}
    {x} accused {y} of fraud | {y} was accused of fraud by {x}
    {x} asked {y} to return {thing} | {y} was asked by {x} to return {thing}
    {x} told {y} that {thing} was missing | {y} was told by {x} that {thing} was missing
    the judge ordered {x} to pay {y} | {x} was ordered to pay {y}
    {x} taught {y} | {y} learned from {x} | {y} was taught by {x}
    {x} manages {y} | {y} reports to {x} | {y} is managed by {x}
    {x} arrived before {y} | {y} arrived after {x} | {x} arrived earlier than {y}
    {x} finished ahead of {y} | {y} finished behind {x}
    {x} earned more than {y} | {y} earned less than {x}
    {x} won more votes than {y} | {y} won fewer votes than {x}
    {x} is {more} than {y} | {y} is {less} than {x}
    {x} was {more} than {y} | {y} was {less} than {x}
    {x} is {y}'s {kin} | {x} is the {kin} of {y} | {y}'s {kin} is {x}
    {x} was {y}'s {kin} | {x} was the {kin} of {y} | {y}'s {kin} was {x}
    {x}'s {kin} called {y} | {y} was called by {x}'s {kin}
""")
BETWEEN_FIRMS = _groups("""
    {x} acquired {y} | {x} bought {y} | {x} took over {y} | {y} was bought by {x} |
        {y} was acquired by {x} | {y} was sold to {x}
    {x} owns {y} | {y} belongs to {x} | {y} is owned by {x} | {y} is a subsidiary of {x}
    {x} supplies {y} | {y} is supplied by {x} | {x} is a supplier to {y}
    {x} invested {money} in {y} | {x} put {money} into {y}
""")
BETWEEN_PLACES = _groups("""
    {who} moved from {x} to {y} | {who} moved to {y} from {x} | {who} left {x} for {y}
    {who} flew from {x} to {y} | {who} flew to {y} from {x} | {who} took a flight from {x} to {y}
    {thing} was shipped from {x} to {y} | {thing} was shipped to {y} from {x}
    {x} exports grain to {y} | {y} imports grain from {x}
    {x} lies north of {y} | {y} lies south of {x} | {x} is north of {y}
    {x} is east of {y} | {y} is west of {x}
    {x} is larger than {y} | {x} is bigger than {y} | {y} is smaller than {x}
    {who} was born in {x} and died in {y} | {who} died in {y} and was born in {x}
""")
BOTH_WAYS = _groups("""
    {x} is {y}'s {peer} | {x} is a {peer} of {y}
    {x} is married to {y} | {x} and {y} are married
    {x} met {y} | {x} and {y} met
    {x} is as old as {y} | {x} is the same age as {y}
    {x} lives next to {y} | {x} lives beside {y}
    {x} shares an office with {y} | {x} and {y} share an office
    {x} is related to {y} | {x} and {y} are related
    {x} signed a deal with {y} | {x} and {y} signed a deal
""")
COMPARATIVES = _groups("""
    taller | shorter
    older | younger
    richer | poorer
    faster | slower
    stronger | weaker
    heavier | lighter
    better | worse
    louder | quieter
    more popular | less popular
    more experienced | less experienced
""")
KIN = comma_list("""
    mother, father, son, daughter, uncle, aunt, boss, teacher, student, lawyer, doctor, assistant,
    landlord, tenant, coach, manager, agent, client, successor, grandfather, niece, heir
""")
PEERS = comma_list("cousin, neighbour, neighbor, colleague, sibling, classmate, teammate, relative")
THINGS = comma_list("""
    a van, a painting, the house, a laptop, the tickets, a horse, the ring, a piano, the files,
    a boat, some books, the camera, a parcel, the equipment, a bicycle, the land, a watch
""")
PEOPLE = comma_list("""
    the nurse, the farmer, the mayor, the pilot, the baker, the tenant, the coach, the clerk,
    the bank, the council, the dealer, the student, the driver, the owner, the singer, the union
""")
COUNTED = comma_list("""
    chairs, tables, books, trucks, goats, horses, laptops, phones, tickets, shirts, boxes, lamps,
    bottles, paintings, bicycles, cars, houses, cakes, oranges, plums, tents, boats, cameras
""")
HAVING = comma_list("bought, sold, owns, ordered, counted, delivered, lost, has, found, donated")
# The plain form and the past.
DEEDS = _groups("""
    quit | quit
    retire | retired
    sell {thing} | sold {thing}
    buy {thing} | bought {thing}
    pay {y} | paid {y}
    hire {y} | hired {y}
    sign the treaty | signed the treaty
    win the race | won the race
    close the plant | closed the plant
    raise prices | raised prices
    return {thing} | returned {thing}
    visit {y} | visited {y}
    approve the plan | approved the plan
""")
HEDGES = {
    "entailment": comma_list("managed to, did, was forced to, went on to, did in fact"),
    "neutral": comma_list("may, might, could, plans to, hopes to, wants to, promised to, should"),
    "contradiction": comma_list(
        "did not, didn't, refused to, failed to, declined to, was unable to"
    ),
}
OPENINGS = comma_list("""
    According to the report, After months of talks, In the end, As expected, Earlier this year,
    To the surprise of many, Despite the warnings, Records show, Last week, By all accounts
""")
ENDINGS = comma_list("""
    officials said, the company said, according to court papers, a spokeswoman confirmed,
    the newspaper reported, which surprised nobody, as the records show, police said
""")
# Words of one line exclude each other; those joined by "/" mean the same.
CONTRASTS = [
    [alike.split("/") for alike in line.split()]
    for line in comma_list("""
        before after, above below, inside outside, with without, more less, most least,
        always never, all none, first last/final, earlier later, early late, north south,
        east west, northern southern, eastern western,
        rose/increased/climbed fell/decreased/dropped, increase decrease,
        rising/increasing falling/decreasing, higher lower, highest lowest, larger/bigger smaller,
        largest/biggest smallest, large/big small, won lost, win lose, bought/purchased sold,
        buy/purchase sell, began/started ended/finished, opened closed, accepted rejected,
        approved rejected, allowed/permitted banned/forbidden, profit loss, imports exports,
        supported/backed opposed, included excluded, possible impossible, legal illegal,
        true false, safe dangerous, easy difficult, cheap/inexpensive expensive/costly,
        quickly/rapidly slowly, often/frequently rarely/seldom, better worse, best worst,
        strong weak, rich/wealthy poor, young old, public private, maximum minimum,
        success failure, positive negative, present absent, arrived departed, am pm, a.m. p.m.,
        morning evening, summer winter spring autumn, minutes hours days weeks months years,
        hour day week month year, daily weekly monthly annually/yearly, thousand million billion,
        dollars euros pounds yen, miles kilometers/km meters feet, grams kilograms/kg tons,
        red blue green yellow black, men women, boys girls, mother father, son daughter,
        brother sister, husband wife
    """)
]
