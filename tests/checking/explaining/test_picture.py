import matplotlib
import numpy as np
import pytest
from PIL import Image, ImageColor

import lambda_nli
from lambda_nli.pages.colours import LIGHT

pytestmark = pytest.mark.filterwarnings("error")  # such as a missing glyph


@pytest.fixture
def draw(fixed_model, tmp_path):
    def draw(premise, hypothesis, share=0.5):
        lambda_nli.explain(premise, hypothesis, tmp_path / "a.PNG", model=fixed_model(share))
        with Image.open(tmp_path / "a.PNG", formats=["PNG"]) as image:
            return np.asarray(image.convert("RGB"), dtype=int)

    return draw


def is_near(pixels, colour):
    return abs(pixels - ImageColor.getrgb(colour)).max(axis=2) <= 4


def test_marks_are_drawn_only_for_mismatches(draw):
    assert is_near(draw("Ada paid $40.", "Ada paid $50."), LIGHT.mark).sum() > 500
    assert not is_near(draw("Ada paid $40.", "Ada paid $40."), LIGHT.mark).any()


def test_the_hottest_cell_is_where_the_highest_score_is(draw):
    pixels = draw("one two three four five six", "red pen", share=1)
    hottest, coldest = (
        np.median(np.nonzero(is_near(pixels[300:], LIGHT.heat[step]))[1]) for step in (-1, 0)
    )
    assert hottest - coldest > 150  # five columns to the right


def test_dollars_are_not_mathematics_whatever_the_users_settings(draw):
    pair = r"It cost $\frac{4 or $5.", "It cost $6_^ or $7."
    expected = draw(*pair)
    with matplotlib.rc_context({"text.usetex": True, "font.size": 40, "axes.facecolor": "red"}):
        assert np.array_equal(draw(*pair), expected)


@pytest.mark.parametrize("premise", ["so " * 100, "x" * 900, "so " * 400, "W" * 200, "Ada"])
def test_nothing_runs_off_the_picture(draw, premise):
    pixels = draw(premise, "Ada sang")
    for edge in (pixels[:10], pixels[-10:], pixels[:, :10], pixels[:, -10:]):
        assert edge.min() >= 250


def test_wide_labels_stay_on_the_picture_and_leave_room_for_the_cells(draw):
    pixels = draw("W" * 30 + " paid $4", "W" * 30)
    assert min(pixels[:, :10].min(), pixels[:, -10:].min(), pixels[-10:].min()) >= 250
    assert (is_near(pixels, LIGHT.heat[-1]).sum(axis=1) > 40).sum() > 3 * 20  # a row in each map


def test_another_font_draws_what_the_first_lacks(draw, caplog):
    draw("Ada paid \N{SCRIPT SMALL G}", "Ada paid $4")  # matplotlib's STIX has it
    assert caplog.text == ""


def test_a_character_that_no_font_has_is_named(draw, caplog):
    draw("Анна paid \U000e0fff שלום", "Ada paid\x07 😀")
    assert "No installed font has U+E0FFF, drawn as □" in caplog.text
