import pytest
from browser_support import chromium, least_contrast, luminance, page_width, show, texts

import lambda_nli

PAIR = "Ada paid Tom $40 on Monday.", "Tom was paid $50 by Ada."


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def open_page(browser, fixed_model, tmp_path):
    def open_page(premise, hypothesis, share=0.5, **screen):
        lambda_nli.explain(premise, hypothesis, tmp_path / "page.html", model=fixed_model(share))
        show(browser, tmp_path / "page.html", **screen)
        assert browser.get_log("browser") == []

    return open_page


def test_it_shows_the_verdict_and_the_marks(browser, open_page):
    open_page(*PAIR)
    assert texts(browser, "h1") == ["Contradiction"]
    assert texts(browser, "#probabilities td:last-child") == ["5.0%", "15.0%", "80.0%"]
    assert texts(browser, "dd") == list(PAIR)
    assert texts(browser, "mark") == ["$40", "$50"]
    assert texts(browser, "#mismatches td") == ["1", "number", "$40", "$50"]


def test_each_map_has_a_row_for_each_word_of_the_hypothesis(browser, open_page):
    open_page("Ada paid Tom", "Tom sang")
    assert texts(browser, "figcaption b") == ["Vector", "Symbolic", "Mixed"]
    assert texts(browser, "figure:first-child thead th") == ["Ada", "paid", "Tom"]
    assert texts(browser, "figure:first-child th.marked") == ["sang"]
    assert texts(browser, "figure tbody tr:first-child > *") == [
        *("Tom", "0", "10.0", "20.0"),
        *("Tom", "0", "0", "200"),
        *("Tom", "0", "5", "110"),
    ]


def test_markup_stays_text_and_nothing_is_fetched(browser, open_page):
    premise = '</dd><script>document.title = "1"</script><img src="a.png"> &amp; "x" paid $4'
    hypothesis = '</title><b onclick="a()">{0}</b> paid $5 <!--'
    open_page(premise, hypothesis)
    assert texts(browser, "dd") == [premise, hypothesis]
    assert browser.title == f"Contradiction: {hypothesis}"
    assert texts(browser, "script, img, [src], [onclick]") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


def test_markup_in_a_mark_stays_text_and_several_marks_are_numbered(browser, open_page):
    open_page("Ada paid Tom $40.", "Ada paid R&amp $50.")
    assert texts(browser, "#hypothesis") == ["Ada paid R&amp $50."]
    assert texts(browser, "mark[data-number='2']") == ["$40", "$50"]


def test_control_characters_are_spelt_out(browser, open_page):
    open_page("Ada paid \u202e04$\x1b[2K\x00.", "Ada \u2067paid שלום.")
    assert texts(browser, "dd") == [r"Ada paid \u202e04$\x1b[2K\x00.", r"Ada \u2067paid שלום."]
    assert not {*"\u202e\u2067\x1b"} & {*browser.page_source}


@pytest.mark.parametrize("words", [8, 98])
def test_it_fits_a_phone(browser, open_page, words):
    open_page("word " * words + "x" * 200, "word " + "y" * 200, width=360)
    assert len(texts(browser, "figure")) == 3
    assert page_width(browser) == 360


@pytest.mark.parametrize("dark", [False, True])
def test_all_text_is_legible_and_shades_differ_in_lightness(browser, open_page, dark):
    open_page("Ada paid Tom $40 for ten red pens on Monday.", PAIR[1], dark=dark)
    style = "return [...document.querySelectorAll(arguments[0])].map(each => {})"
    backgrounds = style.format("getComputedStyle(each).backgroundColor")
    [paper] = browser.execute_script(backgrounds, "body")
    assert (luminance(paper) < 0.5) == dark
    assert least_contrast(browser) >= 4.5
    shades = list(map(luminance, browser.execute_script(backgrounds, "figure:first-child i")))
    assert len(set(shades)) == 10
    assert shades == sorted(shades, reverse=not dark)


def test_a_plain_model_has_one_map(browser, open_page):
    open_page(*PAIR, share=1)
    [caption] = texts(browser, "figcaption")
    assert "no symbolic part" in caption


@pytest.mark.parametrize(
    ("start", "share", "cause"),
    [("so " * 93, 0.5, "has 101 words, and they are drawn for up to 100"), ("", None, "has none")],
)
def test_without_maps_it_says_why(browser, open_page, caplog, start, share, cause):
    open_page(start + PAIR[0], PAIR[1], share)
    assert texts(browser, "figure") == []
    assert texts(browser, "mark") == ["$40", "$50"]
    assert cause in texts(browser, "#attention-note")[0]
    assert cause in caplog.text
