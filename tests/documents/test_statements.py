import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.documents.statements import statement_of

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
How old is Ada? | 40 | Ada is 40 years old.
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
What happened on Monday? | The dam broke | The dam broke.
Name the winner. | Tom | Name the winner. Tom.
"""
WORDS = "who what which whose how many when did is has not or to the Ada pay paid old ? , ___ yes"
TEXTS = st.lists(st.sampled_from(WORDS.split()), min_size=1, max_size=7).map(" ".join)


@pytest.mark.parametrize("case", CASES.splitlines())
def test_a_question_and_its_answer_make_a_statement(case):
    question, answer, statement = case.split(" | ")
    assert statement_of(question, answer) == statement


@given(TEXTS)
def test_any_question_keeps_its_answer(question):
    assert "Zed" in statement_of(question, "Zed")
    assert statement_of(question, "no")
