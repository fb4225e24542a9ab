"""What `verify` makes of an answer. The model is a literalist, so only the wording is tested."""

import json

import pytest
from verify_support import Literalist, literal_model

import lambda_nli
from lambda_nli.checking.model import NliModel
from lambda_nli.errors import LambdaNliError

SOURCE = "Ines Faro founded the museum in 1974. The museum is open on Sundays. Entry costs $12."


def verdicts(answer, source=SOURCE, **options):
    return lambda_nli.verify(source, answer, model=literal_model(), **options)


def labels(answer, source=SOURCE, **options):
    return [verdict.label for verdict in verdicts(answer, source, **options)]


@pytest.mark.parametrize(
    "remark",
    [
        "Good morning!",
        "Certainly, I'd be glad to help.",
        "Here is a short overview of the article:",
        "Do let me know if anything is unclear.",
        "The documents do not say who the architect was.",
        "I couldn't find any information about parking.",
        "Would you like the opening hours too?",
        "## Background",
        "```python\nprint(1974)\n```",
    ],
)
def test_what_asserts_nothing_is_shown_and_not_flagged(remark):
    first, second = verdicts(f"{remark}\n\nEntry costs $12.")
    assert (first.label, first.score, first.is_flagged) == ("not_a_claim", None, False)
    assert second.label == "supported" and second.score > 0.9


@pytest.mark.parametrize(
    "answer",
    [
        "Here is why the museum burnt down in 1980:",
        "## The museum burnt down in 1980",
        "I'm not sure about parking, but the museum burnt down in 1980.",
        "Did you know that the museum burnt down in 1980?",
    ],
)
def test_a_fact_inside_good_manners_is_checked(answer):
    assert verdicts(answer)[0].is_flagged


@pytest.mark.parametrize(
    "answer",
    [
        "According to the provided context, entry costs $12.",
        "Entry costs $12 (Source 1).",
        "The article states that entry costs $12 [1].",
    ],
)
def test_an_attribution_is_no_part_of_the_claim(answer):
    [verdict] = verdicts(answer)
    assert (verdict.label, verdict.claim.text) == ("supported", answer)


@pytest.mark.parametrize(
    ("question", "right", "wrong"),
    [
        ("Is the museum open on Sundays?", "Yes.", "No."),
        ("Who founded the museum?", "Ines Faro", "Rui Faro"),
        ("How much does entry cost?", "$12", "1974"),
    ],
)
def test_a_short_answer_is_judged_with_its_question(question, right, wrong):
    assert labels(right, question=question) == ["supported"]
    assert verdicts(wrong, question=question)[0].is_flagged


@pytest.mark.parametrize("answer", ["Yes.", "No", ["Yes."]])
def test_a_bare_reply_with_no_question_is_never_supported(answer):
    assert labels(answer, f"Yes. No. {SOURCE}") == ["not_found"]


def test_a_pronoun_is_read_as_whom_it_stands_for():
    source, engine = "Marta Reis founded the museum. Ines Faro painted the hall.", Literalist()
    answer = "Ines Faro painted the hall. She founded the museum."
    first, second = lambda_nli.verify(source, answer, model=NliModel(engine))
    assert first.label == "supported" and second.is_flagged
    assert ("Marta Reis founded the museum.", "Ines Faro founded the museum.") in engine.pairs


def test_an_item_is_read_with_its_lead_in():
    source = "The premium plan includes backups. The basic plan includes email."
    _, email, backups = verdicts("The basic plan includes:\n- email\n- backups", source)
    assert email.label == "supported" and backups.is_flagged


def test_evidence_names_its_chunk_and_a_wrong_citation_is_reported():
    chunks = ["The museum is open on Sundays.", "Entry costs $12."]
    right, wrong = verdicts("Entry costs $12 [2]. The museum is open on Sundays [2].", chunks)
    assert [excerpt.source for excerpt in (*right.evidence, *wrong.evidence)] == [1, 0]
    assert right.wrong_citations == ()
    assert wrong.label == "supported" and len(wrong.wrong_citations) == 1


@pytest.mark.parametrize(
    "later", ["Update: the talk starts at 4 pm.", "That is incorrect.", "The talk never starts."]
)
def test_a_correction_is_shown_beside_what_it_corrects(later):
    claim = "The talk starts." if "never" in later else "The talk starts at 3 pm."

    class Strict(Literalist):
        def logits(self, pairs):
            logits = super().logits(pairs)
            logits[["never" in premise for premise, _ in pairs], 0] = 20
            return logits

    [verdict] = lambda_nli.verify(f"{claim} {later}", claim, model=NliModel(Strict()))
    assert verdict.label == "contradicted"
    assert [excerpt.text for excerpt in verdict.evidence] == [claim, later]


def test_a_record_costs_the_model_no_more_than_twice_its_prose():
    record = {"name": "Hotel Brisa", **{f"room{n}": {"beds": n, "view": "sea"} for n in range(40)}}
    prose = " ".join(f"Room{n} of Hotel Brisa has {n} beds and a sea view." for n in range(40))
    answer = "Room7 has a minibar. Room9 has 3 beds. Every guest praised the view."
    read = []
    for source in (json.dumps(record, indent=2), prose):
        engine = Literalist()
        lambda_nli.verify(source, answer, model=NliModel(engine))
        read.append(sum(len(premise) for premise, _ in engine.pairs))
    assert 0 < read[0] <= 2 * read[1]


@pytest.mark.parametrize(
    ("source", "answer", "message"),
    [
        (SOURCE, "Das Museum ist am Sonntag geschlossen.", "claim on line 1.*not in English"),
        (SOURCE, "博物馆星期天不开放。", "not in English"),
        ("El museo abre los domingos y la entrada es gratuita.", "It is open.", "the source is"),
    ],
)
def test_a_ready_model_refuses_other_languages(source, answer, message):
    with pytest.raises(LambdaNliError, match=message):
        lambda_nli.verify(source, answer, model="fast")


def test_a_name_or_a_quotation_in_another_script_is_fine():
    text = 'The sign at the Museu da Água, put up by 王芳, says "добро пожаловать" to visitors.'
    assert [v.label for v in lambda_nli.verify(text, text, model="fast")] == ["supported"]


@pytest.mark.parametrize(("reply", "label"), [("Yes.", "supported"), ("No.", "contradicted")])
def test_a_speakers_reply_is_read_as_what_it_says(reply, label):
    source = f"Ada: Did you sign the lease?\nTom: {reply}"
    assert labels("Tom signed the lease.", source) == [label]


def test_a_title_supports_nothing_that_has_none_of_its_words():
    class Credulous(Literalist):
        def logits(self, pairs):
            return super().logits([(premise, premise) for premise, _ in pairs])

    [verdict] = lambda_nli.verify("# Footbridge", "The shop is open.", model=NliModel(Credulous()))
    assert verdict.label == "not_found"


def test_a_name_that_is_spelled_like_a_function_word_picks_its_evidence():
    source = "Post to the UK costs $3. The hall is shut. Post to the US costs $9."
    [verdict] = verdicts("Post to the US costs $5.", source)
    assert verdict.evidence[-1].text == "Post to the US costs $9."
