import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.pages.edit_marks import edit_marks
from lambda_nli.pages.marking import segments


def shown(*texts):
    return tuple(
        "".join(f"[{part.text}]" if part.mark else part.text for part in segments(text, marks))
        for text, marks in zip(texts, edit_marks(*texts), strict=True)
    )


@pytest.mark.parametrize(
    "marked",
    [
        ("[Ana] hired [Bo].", "[Bo] hired [Ana]."),
        ("[Ana Ruiz] hired [Bo] in May.", "[Bo] hired [Ana Ruiz] in May."),
        ("Ana hired Bo.", "Ana [was] hired [by] Bo."),
        ("We paid $[1,200], twice.", "We paid $[1200], twice."),
        ("The old mill shut [in May].", "[In May], the old mill shut."),
        ("[Éric] Ruiz left.", "Ruiz left."),
        ("", "[Bo left]."),
    ],
)
def test_the_edit_is_marked(marked):
    assert shown(*(text.replace("[", "").replace("]", "") for text in marked)) == marked


@given(*[st.lists(st.sampled_from(["a", "bb", "é", "4", "<"]), max_size=8).map(" ".join)] * 2)
def test_what_is_left_unmarked_is_the_same_in_both(premise, hypothesis):
    first, second = (
        "".join(part.text for part in segments(text, marks) if not part.mark).split()
        for text, marks in zip((premise, hypothesis), edit_marks(premise, hypothesis), strict=True)
    )
    assert first == second
