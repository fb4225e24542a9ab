import io
import json
from dataclasses import replace

import pytest
from browser_support import chromium, least_contrast, page_width, show, texts
from score_support import write_jsonl
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.support.wait import WebDriverWait
from verify_support import filler, literal_model

import lambda_nli
from lambda_nli.checking.reviewing.answers import of_record
from lambda_nli.checking.reviewing.page import ReviewPage
from lambda_nli.cli.main import main

POOL = ["The pool opens in May. 🏊 The pool has six lanes.", "A swim costs $4. Towels are free."]
LOG = [
    {"question": "When?", "contexts": POOL, "answer": "The pool opens in May."},
    {"question": "Any pets?", "contexts": POOL, "answer": "Towels are free. Zebras graze nearby."},
    {
        "id": "c-3",
        "question": "How much?",
        "contexts": POOL,
        "answer": "Towels are free 🙂. A swim costs $9. The pool has six lanes.",
    },
]
PICKED = "#claims [aria-current] > .words"


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def open_page(browser, tmp_path):
    def open_page(log=LOG, title="log.jsonl", copies=1, threshold=0.5, **screen):
        page = ReviewPage(title, title, threshold)
        for record in lambda_nli.verify_log(log, model=literal_model(), threshold=threshold):
            answer = of_record(record)
            for copy in range(copies):
                page.add(replace(answer, question=f"{answer.question}{copy or ''}"))
        (tmp_path / "page.html").write_text(page.html(), encoding="utf-8")
        show(browser, tmp_path / "page.html", **screen)

    yield open_page
    browser.execute_script("localStorage.clear()")
    assert browser.get_log("browser") == []


def press(browser, *keys):
    ActionChains(browser, duration=0).send_keys(*keys).perform()


def click(browser, selector):
    browser.find_element("css selector", selector).click()


def saved(browser, folder):
    download = {"behavior": "allow", "downloadPath": str(folder)}
    browser.execute_cdp_cmd("Browser.setDownloadBehavior", download)
    click(browser, "#save")
    path = folder / "labels.jsonl"
    WebDriverWait(browser, 60, 0.05).until(lambda _: path.exists() and path.stat().st_size)
    return path, [json.loads(line) for line in path.read_bytes().splitlines()]


def test_it_opens_on_the_worst_claim_with_its_words_and_evidence_marked(browser, open_page):
    open_page()
    assert texts(browser, ".gist") == ["How much?", "Any pets?", "When?"]
    assert texts(browser, "#name") == ["Line 3, id c-3"]
    assert texts(browser, "#claims .verdict b") == ["Supported", "Contradicted", "Supported"]
    assert texts(browser, f"{PICKED}, {PICKED} mark") == ["A swim costs $9.", "$9"]
    assert texts(browser, ".evidence, .evidence mark") == ["A swim costs $4.", "$4"]
    click(browser, "#claims li:last-child")
    assert texts(browser, ".evidence")[-1].endswith("The pool has six lanes.")
    assert texts(browser, "#sources .words") == POOL


def test_filters_narrow_the_answers_and_the_steps(browser, open_page):
    open_page()
    click(browser, "label.not_found")
    assert texts(browser, f".gist, {PICKED}") == ["Any pets?", "Zebras graze nearby."]
    click(browser, "label.supported")
    press(browser, "jj")
    assert texts(browser, f"#question, {PICKED}") == ["Any pets?", "Towels are free."]
    browser.find_element("name", "words").send_keys("aardwark")  # none of these marks a claim
    assert browser.find_element("id", "nothing").is_displayed()
    assert texts(browser, "#progress") == ["0 of 6 marked"]


def test_a_review_by_keyboard_is_saved_as_a_file_that_score_reads(browser, open_page, tmp_path):
    open_page()
    press(browser, "w", "r", Keys.ARROW_DOWN, "k", "r", "a", "u")
    assert texts(browser, f"#progress, {PICKED}") == ["3 of 6 marked, 1 wrong", "Towels are free."]
    press(browser, "a")
    assert texts(browser, "#progress") == ["5 of 6 marked, 1 wrong"]
    path, rows = saved(browser, tmp_path)
    assert [(row["claim"], row["supported"]) for row in rows] == [
        ("Towels are free.", True),
        ("Zebras graze nearby.", False),
        ("Towels are free 🙂.", True),
        ("A swim costs $9.", True),
        ("The pool has six lanes.", True),
    ]
    assert all(row["whole_answer"].startswith(row["claim"], row["claim_start"]) for row in rows)
    assert rows[0]["document"] == POOL
    models = lambda_nli.score(path, {"again": literal_model(), "page": path}).files[0].models
    assert models["again"].figures == models["page"].figures
    assert models["again"].figures.false_alarms.value == 0.25


def test_labels_outlast_a_page_with_other_verdicts(browser, open_page):
    open_page()
    click(browser, "#claims .supported [data-right=true]")
    open_page(LOG[2:], threshold=1)
    assert texts(browser, "#progress") == ["1 of 3 marked, 1 wrong"]
    assert texts(browser, ".correction:not([hidden])") == ["You say it is supported."]


def test_markup_in_every_field_stays_text(browser, open_page, tmp_path):
    markup = '</script><!-- <img src=a.png onerror="a()"> &amp; {{ 1 }}'
    source = f"Ada paid $4.\n\nShe wrote \u202e{markup}"
    record = {
        "id": markup,
        "question": markup,
        "source": [source],
        "answer": f"Ada paid `{markup}`.",
    }
    open_page([record], title=markup)
    assert browser.title == f"Review: {markup}"
    assert texts(browser, "h1, #summary bdi, #question, .gist") == [markup] * 4
    assert texts(browser, "#name, #claims .words") == [f"Line 1, id {markup}", record["answer"]]
    assert texts(browser, "#sources .words") == [source.replace("\u202e", r"\u202e")]
    assert texts(browser, "img, [src], [onerror]") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []
    press(browser, "r")
    [row] = saved(browser, tmp_path)[1]
    assert (row["document"], row["question"]) == ([source], markup)


@pytest.mark.parametrize("dark", [False, True])
def test_it_is_legible_on_a_phone_with_the_evidence_beside_the_claim(browser, open_page, dark):
    open_page([*LOG, LOG[0] | {"question": "x" * 300}], "y" * 99, width=360, dark=dark)
    assert page_width(browser) == 360
    assert browser.find_element("tag name", "blockquote").text == "A swim costs $4."
    assert least_contrast(browser) >= 4.5


def test_a_long_log_draws_little_and_stores_a_shared_source_once(browser, open_page, tmp_path):
    source = f"{filler(400)}\n\nA swim costs $4."
    open_page([{"source": source, "answer": "A swim costs $9.", "question": "Cost?"}], copies=2000)
    assert (tmp_path / "page.html").read_text().count("cargo399") == 1
    assert len(texts(browser, "body *")) < 600
    in_view = (
        "return document.querySelector('.evidence').getBoundingClientRect().bottom < innerHeight"
    )
    assert browser.execute_script(in_view)
    click(browser, "#sources button")
    assert texts(browser, "#sources .words") == [source]
    click(browser, "#answers button:last-child")
    assert texts(browser, "#place") == ["51 of 2,000"]


def test_the_command_writes_a_page_of_one_document(browser, fixtures, tmp_path, monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(b"The work cost $4.2 million.")))
    report, page = fixtures / "verify" / "report.md", tmp_path / "page.html"
    assert main(["verify", str(report), "-", "--model", "fast", "--page", str(page)]) == 3
    show(browser, page)
    assert texts(browser, "h1, mark") == ["report.md", "$4.2 million", *["$2.4 million"] * 2]
    assert str(fixtures) not in page.read_text()


def test_the_command_writes_a_page_of_a_log(browser, tmp_path):
    rows = [LOG[0], {"answer": 5}, LOG[0] | {"contexts": []}, LOG[0] | {"answer": "Thank you!"}]
    log, page = write_jsonl(tmp_path / "log.jsonl", rows), tmp_path / "page.html"
    assert main(["verify", f"--input={log}", "--model=fast", "--skip-bad", f"--page={page}"]) == 0
    show(browser, page)
    [summary] = texts(browser, "#summary")
    assert "1 of 3 answers flagged" in summary and "not shown: 1" in summary
    assert texts(browser, "#sources") == ["The source is empty."]
    press(browser, "nnjra")
    assert browser.get_log("browser") == []


@pytest.mark.parametrize(("source", "cause"), [("in.html", "would replace"), (".", "as a source")])
def test_the_page_keeps_clear_of_the_sources(tmp_path, capsys, source, cause):
    (page := tmp_path / "in.html").write_text("<p>It opens.</p>")
    assert main(["verify", str(tmp_path / source), "It opens.", "--page", str(page)]) == 1
    assert cause in capsys.readouterr().err and page.read_text() == "<p>It opens.</p>"
