import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.errors import InputError, LambdaNliError
from lambda_nli.generators.corpora.babi_questions import Question, read_questions

WORDS = st.text("abcé ", min_size=1, max_size=8).map(str.strip).filter(bool)
LINES = st.tuples(WORDS, st.none() | WORDS)


def test_a_question_has_the_earlier_statements_of_its_own_story():
    first, second, third, *_ = read_questions("babi:tiny:train")
    story = ("Nora hurried to the library.", "Felix wandered to the orchard.")
    assert first == Question(story, "Where is Nora?", "library")
    assert len(second.story) == 5
    assert third.story[0] == "Clara and Simon strolled to the market."


@given(
    st.lists(st.lists(LINES, min_size=1, max_size=4), max_size=3),
    st.sampled_from(["utf-8", "utf-8-sig", "utf-16"]),
    st.sampled_from(["\n", "\r\n", "\n\n"]),
)
def test_stories_read_back_however_they_are_saved(tmp_path_factory, stories, encoding, newline):
    lines, expected = [], []
    for story in [[("Who", "me")], *stories]:
        told = ()
        for number, (text, answer) in enumerate(story, start=1):
            lines.append(f"{number} {text}? \t{answer}\t1" if answer else f"{number} {text}.")
            if answer:
                expected.append(Question(told, f"{text}?", answer))
            else:
                told += (f"{text}.",)
    path = tmp_path_factory.getbasetemp() / "stories.txt"
    path.write_bytes(newline.join(lines).encode(encoding))
    assert read_questions(str(path)) == expected


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1 Ana ran.\nAna sat.\n", "line 2: expected a bAbI line"),
        ("1 Ana ran.\n2 Who ran? Ana 1\n", "line 2: a question needs its answer"),
        ("1 Ana ran.\n", "holds no bAbI questions"),
    ],
)
def test_a_bad_file_is_refused_at_its_line(tmp_path, text, message):
    (tmp_path / "bad.txt").write_text(text)
    with pytest.raises(InputError, match=message):
        read_questions(str(tmp_path / "bad.txt"))


def test_a_task_is_found_among_its_namesakes_and_dev_is_held_out(tmp_path, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(tmp_path))
    for folder, name in [("a-10k", "qa1_x"), ("en", "qa11_x"), ("en", "qa1_x")]:
        path = tmp_path / "corpora" / "babi" / folder / f"{name}_train.txt"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(f"1 Who?\t{folder} {name} {n}\n" for n in range(10)))
    train, dev = (read_questions(f"babi:1:{split}") for split in ("train", "dev"))
    assert [each.answer for each in train + dev] == [f"en qa1_x {n}" for n in range(10)]
    assert len(dev) == 1
    with pytest.raises(LambdaNliError, match="was not found"):
        read_questions("babi:1:test")
    with pytest.raises(LambdaNliError, match="from 1 to 20"):
        read_questions("babi:21:test")


def test_the_published_task_has_a_thousand_questions_a_file(shared_data, monkeypatch):
    monkeypatch.setenv("LAMBDA_NLI_DATA", str(shared_data))
    sizes = [len(read_questions(f"babi:8:{split}")) for split in ("train", "dev", "test")]
    assert sizes == [900, 100, 1000]
