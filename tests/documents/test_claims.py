"""The statements that an answer is read as. No model takes part."""

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.documents.claims import read_claims


def statements(answer, question=None):
    return [each for claim in read_claims(answer, question) for each in claim.statements]


def read(answer, question=None):
    """With each pronoun's likeliest referent in its place."""
    return [
        (each.reference.resolved(each.wording) if each.reference else each.wording).text
        for each in statements(answer, question)
    ]


SHORT_ANSWERS = """\
Who bought the mill? | Ridge Bank | Ridge Bank bought the mill.
Who bought the mill? | a neighbour | A neighbour bought the mill.
Which animals eat the crop? | rabbits | Rabbits eat the crop.
How long is the ferry ride? | ninety minutes | The ferry ride is ninety minutes.
How long is the ferry ride? | Two hours each way. | The ferry ride is two hours each way.
How long is the essay? | 800 words | The essay is 800 words.
How was the stain removed? | with soap flakes | The stain was removed with soap flakes.
Why did the train stop? | a cable snapped | The train stopped because a cable snapped.
Why did the train stop? | Because it snowed. | The train stopped because it snowed.
When does the fair open? | Today | The fair opens today.
Which country won? | The US | The US won.
I lost my card. Can I get another? | Yes, you can. | I can get another.
How far is it? | A: 3 km | It is 3 km.
Was that paid by Rui? | Yes it was | That was paid by Rui.
When does the fair open? | The gate closes at six. | The gate closes at six.
Why did the train stop? | It stopped for a cow. | It stopped for a cow.
How do I mute it? | Open Preferences. | Open Preferences.
SUVs versus vans | SUVs differ in height. | SUVs differ in height.
"""


@pytest.mark.parametrize("case", SHORT_ANSWERS.splitlines())
def test_a_short_answer_is_read_with_its_question_and_a_sentence_alone(case):
    question, answer, statement = case.split(" | ")
    assert statements(answer, question)[0].wording.text == statement
    assert statements([answer], question)[0].wording.text == statement


def test_of_course_is_a_yes_only_where_it_is_the_whole_answer():
    assert read("Of course!", "Is the gate red?") == ["The gate is red."]
    assert read("Of course! The gate is blue.", "Is the gate red?") == ["The gate is blue."]


def test_a_short_answer_keeps_its_place_in_the_text():
    [statement] = statements("Sure! ed", "Who called Fred?")
    assert statement.wording.text == "Ed called Fred."
    assert statement.wording.cut(0, 2).origin() == (6, 8)


REMARKS = """\
Sorry, the notes don't say who signed.
I'm afraid your staff handbook does not mention overtime.
That isn't stated in the memo.
The manual has no details on cleaning.
Unfortunately, this information is not available.
The first document gives advice on pruning, but does not mention roses.
Source 2 explains how to bleed a radiator. However, it does not specify the tools.
Passage 3 is not relevant to the question.
The best approach is described in document 2.
The sources do not give a date, so further information would be needed.
These tips should help you sleep.
(about 120 words)
Word count: 64
This summary is 50 words long.
Here is what we know about how well the filters work:
Risks of smoking:
Hello Priya, thanks for writing in, and sorry to hear about the leak.
I cannot see any details of your booking, so I can't look up the date.
"""


@pytest.mark.parametrize("remark", REMARKS.splitlines())
def test_a_remark_on_the_texts_is_no_claim(remark):
    assert read(f"The gate is red.\n\n{remark}") == ["The gate is red."]


FACTS = """\
The policy does not cover theft.
The results did not show a link.
The mayor did not say why.
It does not include mobile data.
They do not give legal advice.
The crew came from Chile, Peru, and the US.
The hall seats 300 - more than before.
Tickets sold out, so the show was moved.
The novel "Salt: A Life" won the prize.
1987: The dam was finished.
Correct it before Friday.
280 characters
"""


@pytest.mark.parametrize("fact", FACTS.splitlines())
def test_a_fact_that_looks_like_a_remark_stays_whole(fact):
    assert read(fact) == [fact]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("Based on the handbook, it appears that leave is paid.", ["leave is paid."]),
        ("Passages 1 and 3 both confirm that leave is paid.", ["leave is paid."]),
        ("The news article concludes that rents rose.", ["rents rose."]),
        (
            "The text says that rents rose. It also notes that pay fell.",
            ["rents rose.", "pay fell."],
        ),
        ("The text gives details on the 1990 flood.", ["the 1990 flood."]),
        ("Hi Omar, the parcel left today.", ["the parcel left today."]),
        ("<think>\nMaybe it is blue.\n</think>\n\nThe gate is red.", ["The gate is red."]),
        ("Kind regards,\nNoor\nBilling Team\n\nThe fee is $5.", ["The fee is $5."]),
        ("Step 3: Gently fold the dough.", ["Gently fold the dough."]),
        ("Repeat steps 2 and 3 until dry.", ["Repeat the steps until dry."]),
        ("Tea has caffeine (not stated in the passages).", ["Tea has caffeine."]),
        ("The text does not give a time, so bake it for an hour.", ["bake it for an hour."]),
        ("The memo does not state a fee, but forms are due in May.", ["forms are due in May."]),
        ("Tea is free.\n\nSources:\n- menu.pdf\n- The price list", ["Tea is free."]),
        (
            "The mine shut in 1984 for these reasons:\n- Prices fell.",
            ["The mine shut in 1984", "Prices fell."],
        ),
        ("To oil a lock, follow these steps:\n1. Slowly turn the key.", ["Slowly turn the key."]),
        ("The kit includes:\n- Spare fuses", ["The kit includes spare fuses"]),
        (
            "The team includes:\n- Mark\n- Rose Hill",
            ["The team includes Mark", "The team includes Rose Hill"],
        ),
        ("The benefits of yoga:\n- Improves balance", ["yoga improves balance"]),
        ("Contents of the bag:\n- Sports gear", ["Contents of the bag: Sports gear"]),
    ],
)
def test_only_what_is_said_of_the_world_is_checked(answer, expected):
    assert read(answer) == expected


@pytest.mark.parametrize("citation", ["(Passage 2)", "(Ref: Source 2)"])
def test_a_citation_after_the_full_stop_belongs_to_the_sentence_before(citation):
    first, second = read_claims(f"Tea is free. {citation}\nCake is not.", None)
    assert first.excerpt.text == f"Tea is free. {citation}"
    assert [cited.target for cited in first.citations] == [2] and not second.citations


@pytest.mark.parametrize("reply", ["No, it does not.", "yes it is"])
def test_a_reply_that_only_echoes_a_question_needs_that_question(reply):
    [claim] = read_claims(reply, None)
    assert claim.lacks_question


PRONOUNS = """\
Luigi's Diner is small. It opens at six. | Luigi's Diner opens at six.
Peter's brother came. He paid. | Peter's brother paid.
Peter's career ended. He retired. | Peter retired.
Born in Leeds, England, Sarah Cole studied law. She retired. | Sarah Cole retired.
Known for its pies, the bakery is busy. It opens at six. | the bakery opens at six.
The shop offers repairs and is cheap. It opens at six. | The shop opens at six.
The inn is old. It is close to the river. | The inn is close to the river.
The inn is old. It was built to last. | The inn was built to last.
The inn is old. It is hard for guests to park. | It is hard for guests to park.
The inn is old. Although the bar is small, it is busy. | Although the bar is small, it is busy.
"""


@pytest.mark.parametrize("case", PRONOUNS.splitlines())
def test_a_pronoun_gets_what_it_refers_to(case):
    answer, last = case.split(" | ")
    assert read(answer)[-1] == last


WORDS = "yes no , . : ( ) 's - \n \n- it he the Ada Born in of because while passage 2 says not"
WORDS += " sorry benefits Helps is following these steps but so that [1] #"
TEXTS = st.lists(st.sampled_from(WORDS.split(" ")), max_size=12).map(" ".join)


@given(TEXTS, TEXTS, st.sampled_from([None, "Why did it stop?", "Is it open?"]))
def test_any_answer_is_read_and_its_claims_point_into_it(before, after, question):
    answer = f"{before} Ada {after}"
    for claim in read_claims(answer, question) + read_claims([answer], question):
        assert answer[claim.excerpt.start : claim.excerpt.end] == claim.excerpt.text
        assert all(each.wording.text.strip() for each in claim.statements)
