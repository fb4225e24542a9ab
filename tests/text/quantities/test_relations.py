import pytest

from lambda_nli.text.features import word_features
from lambda_nli.text.quantities.pairing import relate
from lambda_nli.text.quantities.reading import read_quantities
from lambda_nli.text.quantities.relations import Relation

# A premise and a hypothesis on each line, under the relation of the hypothesis's quantities.
CASES = {
    Relation.EQUAL: """
        1,000 km . | a million metres
        $ 5 million | 5m dollars
        USD 5m | $5,000,000
        $40 | 40 AUD
        a $5 fee | US$5
        price_usd: 40 | it costs $40
        "distance_km": 3 | 3,000 m
        price: 40 | €40
        25 % | a quarter of them
        one in five | 20 per cent
        3 out of 4 | three-quarters
        two thirds | 2/3
        2½ hours | 150 minutes
        an hour and a half | 90 min
        half an hour | 30 minutes
        two and a half million | 2.5m
        half a million | 500k
        3.2m people | 3,200,000 people
        1.1bn euros | €1,100 million
        5 m | five metres
        25 pounds | £25
        25 pounds | 25 lb
        50p | £0.50
        5 feet 11 inches | 71 inches
        2 hours and 5 minutes | a 125-minute film
        -$4 million | minus 4 million dollars
        5 degrees below zero | −5 °C
        100 °C | 212 degrees Fahrenheit
        60 km/h | 60 kilometres an hour
        $5 a month | $60 per year
        twice a day | 2 times per day
        3 km² | 300 hectares
        500 µg | 0.5 mg
        1 GB | 1024 MB
        a decade | ten years
        10% | one-tenth of the members
        one hundred of them | 100
        one-fifth of voters | 20 percent
        1.2 billion Korean won | KRW 1.2bn
        changed by −33% | dropped by 33%
        a loss of $4m | -$4 million
        paid over five years | five years
        15 GB | exactly 15 GB
        half-a-century | 50 years
        (5 ft 6 in) | 66 inches
        Mon-Sat | Monday to Saturday
        3/5 | three fifths
        aged 45 | a 45-year-old
        at least 18 | 18 or older
        50+ | no fewer than fifty
        five or more years | at least 5 years
        $5-10m | between $5 million and $10 million
        10 to 20 kg | from 10 kg to 20 kg
        17:30 | 5:30 p.m.
        5:30 | 5.30pm
        half past five in the evening | 17:30
        a quarter to six | 5:45
        noon | 12 pm
        opens at 9 | 9 am
        Monday: 9:0-17:30 | on mondays from 9 am to 5:30 pm
        9-5pm | 09:00 to 17:00
        2021-03-04 | March 4th , 2021
        03/04/2021 | 3 April 2021
        03/04/2021 | the fourth of march 2021
        4.3.2021 | 4-Mar-2021
        03/04 | 4 March
        sept . 3 | 3 September
        March 3-5, 2020 | 3 to 5 March 2020
        1991–99 | from 1991 to 1999
        ( 1920 -- 1995 ) | died in 1995
        Q3 2020 | the third quarter of 2020
        the '90s | the 1990s
        founded in 1990 | since 1990
        2000 people | 2,000 people
    """,
    Relation.FOLLOWS: """
        480 people | more than 400 people
        at least 80 | at least 50
        14 km | about 8.7 miles
        4,980 | nearly 5,000
        $88.7 million | about $89 million
        48% | roughly half
        62% | the majority
        12 kg, 14 kg and 17.5 kg | between 10 kg and 20 kg
        90 minutes | over an hour
        3,400 fans | thousands of fans
        aged 34 | in her 30s
        3 of the 10 judges | three judges
        3 March 2020 | in 2020
        3 March 2020 | on March 3
        in may 1994 | the early 1990s
        in 1850 | the 19th century
        44 BC | before 30 BC
        12 August 2020 | Q3
        in 1995 | after 1990
        −3 percent | below zero
        86 % from 44 reviews , and 6.1/10 | over 85 % , more than 43 reviews , above 6/10
        Year: 1951 | the 20th century
        the 58th minute | after the 57th minute
        4:15 pm | before 5 pm
        11 pm | before midnight
        1 am | between 10 pm and 2 am
        Saturday | at the weekend
        1,200 cases and 30 deaths | fewer than 100 deaths
    """,
    Relation.ROUNDED: """
        14 km | 8.7 miles
        100 km/h | 62 mph
        $88.7 million | $89 million
        1,234,567 | 1.2 million
        33% | a third
        about 5,000 | 5,000
        more than 14 km | more than 8.7 miles
    """,
    Relation.MIXED: "It had 30 , then 300 . | more than 100",
    Relation.DERIVED: """
        six of its eleven factories | five factories
        3 men and 2 women | five people
        rose from $40 to $55 | rose by $15
        from 12% to 15% | 3 percentage points
        from 1991 to 1999 | eight years
        9:0-17:30 | 8.5 hours
        from 25 February 2020 to 3 March 2020 | a week
        4 May 1920 - 3 May 1995 | 74 years old
    """,
    Relation.WITHIN: """
        from 1991 to 1999 | in 1995
        at least 50 | at least 80
        in 2020 | 3 March 2020
        3 March | 3 March 2020
        since 1990 | in 1995
        roughly 15 GB | exactly 15 GB
        Friday to Monday | Sunday
        22:0-2:0 | 1 am
    """,
    Relation.COMPATIBLE: """
        more than 40 | fewer than 50
        £4 million | $5 million
        03/04/2021 | 04/03/2021
        5:30 | before 3 pm
        4,980 | 5,000
        over $4 billion | $4 billion
        two thirds | 66%
    """,
    Relation.OTHER_UNIT: """
        14 km | 14 miles
        £4 million | $4 million
        40 USD | A$40
        £4m, then £2m | $4m
        from $10 to $20 | from £10 to £20
        25 kg | 25 pounds
        60 litres | 60 gallons
        8 GB | 8 MB
        5 mW | 5 MW
        5 kg | 5 km
        5% | 5 percentage points
        $5 a month | $5 a year
    """,
    Relation.CONFLICTS: """
        $120 | -$120
        −0.62 | 0.62
        400 | more than 400
        480 | 500
        for 60 years | for over 60 years
        changed by −33% | rose by 33%
        5,020 | nearly 5,000
        14 percent | roughly half
        two thirds | 62%
        10 tons | 11 tons
        20 degrees | 68 degrees
        17:30 | 5:30 am
        03/04/2021 | 5 March 2021
        in 1989 | the 1990s
        in 1990 | before 1990
        from 1991 to 1999 | in 2003
        1,200 cases and 30 deaths | more than 100 deaths
    """,
    Relation.UNRELATED: """
        in 1995 | more than 400 people
        the 1995 film | more than 400 people
        14 people | 14 km
        5 pm | 3 km
    """,
}


def rows():
    for relation, text in CASES.items():
        for line in text.strip().splitlines():
            yield *map(str.strip, line.split("|")), relation


@pytest.mark.parametrize(("premise", "hypothesis", "expected"), list(rows()))
def test_the_relation_of_each_quantity(premise, hypothesis, expected):
    _, claimed = relate(read_quantities(premise), read_quantities(hypothesis))
    assert set(claimed.relations) == {expected}


@pytest.mark.parametrize(
    ("sentence", "expected"),
    [
        ("Jan hired Tom, and April may march.", []),
        ("this may help no one in the second half", ["second"]),
        ("5 may apply in may", ["5", "may"]),
        ("They won 3-1 on a third attempt.", ["3", "1", "third"]),
        ("It fell from 20 to 15 %, or by more than $ 3 m.", ["20", "15 %", "more than $ 3 m"]),
        ("In 2019 $5 bought 3 in Rome.", ["2019", "$5", "3"]),
        ("Sales were 40 in 2019.", ["40", "2019"]),
    ],
)
def test_the_words_of_each_quantity(sentence, expected):
    spans = word_features(sentence).spans
    found = [sentence[spans[q.start][0] : spans[q.end - 1][1]] for q in read_quantities(sentence)]
    assert found == expected
