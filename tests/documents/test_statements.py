import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.documents.statements import is_yes_no_question, statement_of

CASES = """\
Who called Taylor? | A doctor. | A doctor called Taylor.
Whom did the city council hire in May? | Tom Reed | The city council hired Tom Reed in May.
What did Ada pay Tom on Monday? | $40 | Ada paid Tom $40 on Monday.
How much does the ferry cost? | $4 | The ferry costs $4.
When did Ada pay Tom? | Monday | Ada paid Tom on Monday.
When was the bridge built? | 1932 | The bridge was built in 1932.
What time does the train leave? | 7:15 | The train leaves at 7:15.
In what year did the war end? | 1945 | The war ended in 1945.
Where did Ada go? | the park | Ada went to the park.
Where does Tom live? | In Oslo | Tom lives in Oslo.
Where is the key? | under the mat | The key is under the mat.
Why didn't Tom come? | It rained | Tom did not come because it rained.
How many people died in the fire? | Twelve | Twelve people died in the fire.
How many apples did Tom buy? | 3 | Tom bought 3 apples.
How old is Ada? | 40 | Ada is 40.
What is the capital of Peru? | Lima | The capital of Peru is Lima.
Who was hired by Ada? | Tom | Tom was hired by Ada.
Who was Ada hired by? | Tom | Ada was hired by Tom.
To whom did Ada lend the bike? | To Tom | Ada lent the bike to Tom.
Which team won the cup? | Leeds | Leeds won the cup.
Which of these is a mammal? | a whale | A whale is a mammal.
What did the annual report say? | profits fell | The annual report said profits fell.
What did Tom want to buy? | a boat | Tom wanted to buy a boat.
Whose car was stolen? | Ada | Ada's car was stolen.
Who has the key? | Tom | Tom has the key.
Who is responsible for repairs? | The landlord | The landlord is responsible for repairs.
According to the report, who won? | Tom | According to the report, Tom won.
Ada paid whom? | Tom | Ada paid Tom.
Did Ada pay Tom? | Yes | Ada paid Tom.
Did Ada pay Tom? | no | Ada did not pay Tom.
Is Ada a doctor? | No | Ada is not a doctor.
Is the shop open on Sunday? | no | The shop is not open on Sunday.
Is the car red or blue? | blue | The car is blue.
Ada paid ___ on Monday. | Tom | Ada paid Tom on Monday.
The capital of Peru is | Lima | The capital of Peru is Lima.
Who paid Tom? | Ada paid Tom. | Ada paid Tom.
How did the fire start? | with a candle | The fire started with a candle.
Why is the sky blue? | it scatters light | The sky is blue because it scatters light.
Why did Tom leave? | the noise | Tom left because of the noise.
How many people live in Oslo? | 700,000 | 700,000 people live in Oslo.
Which birds eat fish? | herons | Herons eat fish.
How much sugar does it need? | 200 g | It needs 200 g of sugar.
What is Ada afraid of? | dogs | Ada is afraid of dogs.
Who sold the bike that Ada found? | Tom | Tom sold the bike that Ada found.
Does the warranty cover water damage? | no | The warranty does not cover water damage.
Does the annual travel insurance cover theft? | yes | The annual travel insurance covers theft.
Does the old fire alarm work? | no | The old fire alarm does not work.
Does this work? | no | This does not work.
Is that a problem? | no | That is not a problem.
Has the shipping fee been paid? | no | The shipping fee has not been paid.
Is it true that Ada paid Tom? | no | It is not true that Ada paid Tom.
Is the shop on Mill Street open? | no | The shop on Mill Street is not open.
Were the plants in the coolest house? | no | The plants were not in the coolest house.
Did the man who called Ada pay Tom? | no | The man who called Ada did not pay Tom.
Did Ada say that Tom did not pay? | yes | Ada said that Tom did not pay.
how did it start | a candle | how did it start? A candle.
"""
UNSURE = """\
How did the fire start? | A candle
How was the lock opened? | Force
When is the shop open? | Monday
In which city was the play a success? | Rome
Where is the depot that the box was sent from? | Reno
Who did Ada say left? | Tom
Who did Ada ask to leave? | Tom
What did Ada take to work? | A bag
What did Ada do? | Swam
What happened on Monday? | The dam broke
Who paid Tom on Monday? | Ada paid Tom
Who called? | Liz did
Did Ada pay Tom? | No idea
Do the people who live here pay rent? | No
Was the plant that closed in Leeds? | No
Name the winner. | Tom
"""
SPELLINGS = {"colour": "color", "grey": "gray", "tyre": "tire", "litre": "liter"}
WORDS = "who what which whose how many when did is has not or to the Ada pay paid old ? , ___ yes"
TEXTS = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7).map(" ".join)


@pytest.mark.parametrize("case", CASES.splitlines())
def test_a_question_and_its_answer_make_a_statement(case):
    question, answer, statement = case.split(" | ")
    assert statement_of(question, answer) == statement


@pytest.mark.parametrize("case", UNSURE.splitlines())
def test_where_a_rule_is_unsure_both_stay_as_they_are(case):
    question, answer = case.split(" | ")
    assert statement_of(question, answer) == f"{question} {answer}."


@pytest.mark.parametrize(
    ("question", "answer"),
    [
        ("What colour is the door?", "red"),
        ("What colour did Ada paint the door?", "red"),
        ("Is the door grey or white?", "gray"),
        ("Which tyre burst?", "The front tire burst."),
        ("How many litres did Ada buy?", "2 liters"),
    ],
)
def test_the_questions_spelling_does_not_change_the_statements_form(question, answer):
    def american(text):
        for british, spelling in SPELLINGS.items():
            text = text.replace(british, spelling)
        return text

    assert american(statement_of(question, answer)) == statement_of(american(question), answer)


@given(TEXTS)
def test_yes_and_no_say_different_things_or_stay_with_their_question(question):
    yes, no = (statement_of(f"{question}?", reply) for reply in ("yes", "no"))
    assert yes != no
    if is_yes_no_question(question) and "___" not in question:
        assert "not" in no.lower()


@given(TEXTS)
def test_any_question_keeps_its_answer(question):
    assert "Zed" in statement_of(question, "Zed")
    assert statement_of(question, "no")
