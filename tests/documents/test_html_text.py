import pytest
from source_support import excerpts, in_context, units, wordings, written

from lambda_nli.documents.units import UnitKind


def page(body):
    return f"<!DOCTYPE html>\n<html><body>{body}</body></html>"


@pytest.mark.parametrize(
    "unseen",
    [
        "<!-- It cost $9. -->",
        '<script>let old = "<p>It cost $9.</p>"</script>',
        "<style>p { color: red }</style>",
        "<del>It cost $9.</del>",
        "<s>It cost <b>$9</b>.</s>",
        '<span style="text-decoration: line-through">It cost $9.</span>',
        "<div hidden><section><p>It cost $9.</section></div>",
    ],
)
def test_what_a_reader_does_not_see_is_left_out(unseen):
    assert wordings(page(f"<p>Ada came.</p>{unseen}<p>Bo left.</p>")) == ["Ada came.", "Bo left."]


@pytest.mark.parametrize(
    ("body", "expected"),
    [
        ("<p>Ada came.<!-- It cost $9. <p>", ["Ada came."]),
        ("<p>Ada came.<script>It cost $9.", ["Ada came."]),
        ('<p class="a>Ada came.<!-- No. --><p>Bo left.', ["Ada came.", "Bo left."]),
        ("<p>Ada works at AT&T", ["Ada works at AT&T"]),
        ("<p>It is true if a <b", ["It is true if a <b"]),
    ],
)
def test_a_page_that_breaks_off(body, expected):
    assert wordings(f"<html>{body}") == expected


def test_entities_are_decoded_and_evidence_is_not():
    text = page("<p>Ren&eacute;e paid\n&#36;2&nbsp;million.</p>")
    assert wordings(text) == ["Renée paid $2 million."]
    assert excerpts(text)[0].text == "Ren&eacute;e paid\n&#36;2&nbsp;million."


@pytest.mark.parametrize("wrapped", [page, str])
def test_superscripts(wrapped):
    text = "Up by 10<sup>3</sup> on the 4<sup>th</sup>.<sup>5</sup> It fell in 2020<sup>[1]</sup>."
    assert wordings(wrapped(text)) == ["Up by 10^3 on the 4th.", "It fell in 2020."]


def test_a_heading_ends_with_its_element():
    body = """<section><h1>Kettle</h1></section><h2>Price</h2>
        <aside><h2>Toaster</h2><p>It costs $40.</aside><p>It costs $20.
        <dl><dt>Weight<dd>2 kg</dl><p>Returns are free."""
    found = in_context(page(body))
    assert "Kettle / Toaster / It costs $40." in found
    assert "Kettle / Price / It costs $20." in found
    assert "Kettle / Price / Weight / 2 kg" in found
    assert "Kettle / Price / Returns are free." in found


def test_the_title_is_context_until_there_is_a_main_heading():
    text = "<html><title>Shop</title><p>It is open.<h1>Kettle</h1><p>It is red."
    assert in_context(text) == ["Shop", "Shop / It is open.", "Kettle", "Kettle / It is red."]


def test_neighbours_do_not_run_together(tmp_path):
    text = "<a>Home</a><a>About</a><ul><li>Ada gave $4<li>Bo gave $5</ul>It is <b>un</b>paid."
    assert wordings(written(tmp_path / "a.html", text)) == [
        "Home About",
        "Ada gave $4",
        "Bo gave $5",
        "It is unpaid.",
    ]


def test_code_is_marked():
    [unit] = units(page("<pre><code>x = 1;\ny = 2;</code></pre>"))
    assert unit.kind is UnitKind.CODE


def test_a_table_that_lays_out_the_page_keeps_the_order_of_what_it_holds():
    inner = "<table><tr><th>Drug<th>Dose<tr><td>Zed<td>4 mg</table>"
    body = f"<table><tr><td><h2>Adults</h2>{inner}<td><h2>Children</h2><p>Ask a doctor.</table>"
    assert in_context(page(body)) == [
        "Adults",
        "Adults / Drug Zed: dose is 4 mg.",
        "Children",
        "Children / Ask a doctor.",
    ]
