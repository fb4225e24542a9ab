import pytest
from audit_support import BOTH_HALVES, role_blind
from browser_support import chromium, page_width, show, texts

from lambda_nli.evaluation.answers import Answer
from lambda_nli.evaluation.auditing.page import audit_page
from lambda_nli.evaluation.auditing.report import (
    AuditReport,
    Failure,
    KindResult,
    KindSummary,
    ModelResult,
    PartResult,
    SuiteSummary,
)
from lambda_nli.evaluation.auditing.scoring import build_report
from lambda_nli.evaluation.intervals import Estimate

KINDS = {
    "roles_switched": KindSummary("They switch.", False, 40),
    "passive": KindSummary("By whom.", True, 10),
}
SWITCH = "Ana hired Bo.", "Bo hired Ana."
BOXES = """return [...document.querySelectorAll(arguments[0])]
    .map(each => each.getBoundingClientRect().toJSON())"""


def model(name, pair=SWITCH, confidence=0.9):
    missed = Failure(*pair, "roles_switched", "contradiction", "entailment", confidence)
    alarm = Failure("Cy paid Di.", "Di was paid by Cy.", "passive", "entailment", "neutral", 0.95)
    misses, alarms = Estimate(0.75, 0.6, 0.85), Estimate(0.1, 0.02, 0.4)
    kinds = {
        "roles_switched": KindResult(30, misses, (missed,)),
        "passive": KindResult(1, alarms, (alarm,)),
    }
    return on_edits(name, (Estimate(0.575, 0.45, 0.7), misses, alarms), kinds)


def on_edits(name, figures, kinds):
    return ModelResult(name, *figures, kinds, {"generated": PartResult(*figures)}, {})


@pytest.fixture(scope="module")
def browser(tmp_path_factory):
    with chromium(tmp_path_factory.mktemp("profile")) as browser:
        yield browser


@pytest.fixture
def open_report(browser, tmp_path):
    def open_report(report, **screen):
        (tmp_path / "report.html").write_text(audit_page(report), encoding="utf-8")
        show(browser, tmp_path / "report.html", **screen)
        assert browser.get_log("browser") == []

    return open_report


@pytest.fixture
def open_page(open_report):
    def open_page(*models, suite="built-in", shortcuts=None, **screen):
        summary, tricks = SuiteSummary(suite, 1, "abc", 50, KINDS, True), shortcuts or {}
        open_report(AuditReport(summary, models, tricks, {"generated": tricks}), **screen)

    return open_page


@pytest.mark.parametrize("width", [360, 1200])
def test_the_halves_are_apart_and_the_free_one_is_by_group_and_kind(browser, open_report, width):
    labels = role_blind([(pair.premise, pair.hypothesis) for pair in BOTH_HALVES.pairs])
    answers = dict.fromkeys("ab", list(map(Answer, labels)))
    open_report(build_report(BOTH_HALVES, answers), width=width)
    assert texts(browser, "#scores .half th") == ["Free wording", "Generated edits"] * 2
    assert texts(browser, "#groups .reading span") == ["50.0%", "50.0%", "100.0%", "100.0%"]
    assert texts(browser, "#free .side th") == ["Quantities", "Time"]
    assert texts(browser, "#free .reading span") == ["50.0%", "50.0%", "0.0%", "0.0%"]
    assert texts(browser, "#edits-only") == [] and page_width(browser) <= width


def test_a_suite_of_edits_says_so(browser, open_page):
    open_page(model("mine"))
    assert "tests generated edits only" in texts(browser, "#edits-only")[0]
    assert texts(browser, "#free, #groups, .half") == []


def test_it_gives_every_rate_with_its_interval_and_the_shortcuts(browser, open_page):
    open_page(model("mine"), shortcuts={"string_equality": 0.5, "word_overlap": 0.539})
    assert texts(browser, "#scores .reading span") == ["57.5%", "75.0%", "10.0%", "50.0%", "53.9%"]
    assert texts(browser, ".shortcut th")[0] == "Any edit is a contradiction"
    assert texts(browser, "#kinds tr:not(.side) th small") == [
        "They switch. 40\xa0pairs.",
        "By whom. 10\xa0pairs.",
    ]
    assert texts(browser, "#kinds tr:not(.side) .reading :not(.column)") == [
        *("75.0%", "60–85", "10.0%", "2–40")
    ]


def test_bars_and_intervals_are_drawn_to_scale(browser, open_page):
    open_page(model("mine"))
    track, fill, interval = (
        browser.execute_script(BOXES, f"#kinds .{part}")[1]
        for part in ("track", "fill", "interval")
    )
    ends = fill["left"], fill["right"], interval["left"], interval["right"]
    shares = [(end - track["left"]) / track["width"] for end in ends]
    assert shares == pytest.approx([0, 0.75, 0.6, 0.85], abs=0.005)


def test_the_surest_failures_come_first_with_the_edit_marked(browser, open_page):
    open_page(model("mine"))
    assert texts(browser, "section > ul li:last-child mark") == ["Ana", "Bo", "Bo", "Ana"]
    assert texts(browser, "section > ul p") == [
        "passive: answered neutral (95.0% on the wrong side); should be entailment",
        "roles_switched: answered entailment (90.0% on the wrong side); should be contradiction",
    ]
    assert texts(browser, "h4") == ["roles_switched 30 of 40 failed", "passive 1 of 10 failed"]
    heading = browser.find_element("css selector", "h4")
    assert not heading.is_displayed()
    browser.find_element("css selector", "summary").click()
    assert heading.is_displayed()


def test_bare_labels_no_failures_and_no_shortcuts_leave_no_gaps(browser, open_page):
    none = Estimate(0, 0, 0.1)
    kinds = dict.fromkeys(KINDS, KindResult(0, none, ()))
    open_page(model("bare", confidence=None), on_edits("best", [none] * 3, kinds))
    assert "roles_switched: answered entailment; should be contradiction" in texts(browser, "li p")
    assert texts(browser, "section:last-of-type p") == ["No failures."]
    assert "Shortcuts" not in texts(browser, "main")[0]


def test_markup_stays_text_and_nothing_is_fetched(browser, open_page):
    pair = '</dd><script>document.title = "1"</script> &amp; "x" paid $4', '<img src="a.png"> <!--'
    name = '</title></style><b onclick="a()">{0}</b>'
    open_page(model(name, pair), suite="<i>caf\udce9.txt")
    assert texts(browser, "section > ul li:last-child dd") == list(pair)
    assert texts(browser, "h3") == texts(browser, "#kinds thead th")[1:] == [name]
    assert browser.title == f"NLI audit: {name}"
    assert texts(browser, "#suite bdi") == ["<i>caf?.txt"]
    assert texts(browser, "script, img, b, i, [src], [href]:not(link), [onclick]") == []
    assert browser.execute_script("return performance.getEntriesByType('resource')") == []


@pytest.mark.parametrize(
    ("count", "width", "side_by_side"),
    [(1, 360, True), (7, 360, False), (7, 1024, True), (12, 1400, False)],
)
def test_models_stand_side_by_side_where_they_fit(browser, open_page, count, width, side_by_side):
    pair = "Ana paid " + "x" * 200, "Bo paid"
    models = (model(f"{n}/{'long' * 15}", pair) for n in range(count))
    open_page(*models, suite="y" * 200, shortcuts={"word_overlap": 0.5}, width=width)
    browser.execute_script("document.querySelector('details').open = true")
    assert page_width(browser) <= width
    tracks = browser.execute_script(BOXES, "#kinds tbody tr:last-child .track")
    assert len({track["top"] for track in tracks}) == (1 if side_by_side else count)
    assert min(track["width"] for track in tracks) > 75
    names = browser.execute_script(BOXES, "#kinds thead th:last-child, #kinds .column")
    assert sum(name["height"] > 0 for name in names) >= (1 if side_by_side else count)
