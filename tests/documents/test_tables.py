import pytest
from source_support import excerpts, in_context, units, wordings, written

from lambda_nli.errors import InputError

GIFTS = ["Ada: city is Oslo, gift is $40.", "Bo: city is Rome, gift is $15."]


@pytest.mark.parametrize(
    "text",
    [
        "| Name | City | Gift |\n| - | - | -: |\n| Ada | Oslo | $40 |\n| **Bo** | Rome | $15 |",
        "Name | City | Gift\nAda | Oslo | $40\nBo | Rome | $15",
        "Name,City,Gift\nAda,Oslo,$40\nBo,Rome,$15\n",
        '\ufeff"Name";"City";"Gift"\r\n"Ada";"Oslo";"$40"\r\n\r\n"Bo";"Rome";"$15"\r\n',
        "Name\tCity\tGift\nAda\tOslo\t$40\nBo\tRome\t$15",
        "Name   City   Gift\nAda    Oslo    $40\nBo     Rome    $15",
        "<table><tr><th>Name<th>City<th>Gift<tr><td>Ada<td>Oslo<td>$40<tr><td>Bo<td>Rome<td>$15",
        '[["Name", "City", "Gift"], ["Ada", "Oslo", "$40"], ["Bo", "Rome", "$15"]]',
    ],
)
def test_a_row_names_its_columns_in_every_format(text):
    assert wordings(text) == GIFTS
    assert len({unit.section for unit in units(text)}) == 2


def markdown(*rows):
    return "\n".join([f"|{rows[0]}|", "|-" * (rows[0].count("|") + 1) + "|", *rows[1:]])


@pytest.mark.parametrize(
    ("header", "row", "expected"),
    [
        ("Plan|SSO|Support", "Pro|✓|No", "Plan Pro: it has SSO, it does not have support."),
        ("Plan|Price|Seats", "Pro|-|5", "Plan Pro: price is not given, seats are 5."),
        ("Name|Vote|Smokes?", "Ada|no|yes", "Ada: vote is no, smokes? yes."),
        ("Name|Start", "Ada|2020-01-05", "Ada: start is January 5, 2020."),
        (" |2022|2023", "Revenue|4.1|5.0", "Revenue: 4.1 in 2022, 5.0 in 2023."),
        ("Feature|Basic|Pro", "SSO|❌|✅", "SSO: Basic does not have SSO, Pro has SSO."),
        ("Feature|Basic|Pro", "Storage|1 GB|9 GB", "Storage: 1 GB for Basic, 9 GB for Pro."),
        ("Property|Value", "Weight|3 kg", "Weight: 3 kg."),
        ("Property|Value", "Waterproof|No", "It is not waterproof."),
    ],
)
def test_wording(header, row, expected):
    assert wordings(markdown(header, row)) == [expected]


def test_each_part_of_a_wide_row_names_the_row():
    text = "id,name,b,c,d,e,f,g,h\n7,Ada,1,2,3,4,5,6,7"
    assert [wording.partition(":")[0] for wording in wordings(text)] == ["Id 7, Ada"] * 2
    assert [excerpt.text for excerpt in excerpts(text)] == ["7,Ada,1,2,3,4,5,6", "7"]


def test_spanning_cells_and_the_caption():
    text = """<table><caption>Sales</caption>
        <tr><th rowspan=2>Region<th colspan=2>Spring<tr><th>Tea<th>Rice
        <tr><td rowspan=2>South<td>7<td>8<tr><td>9<td>10</table>"""
    assert in_context(text)[1:] == [
        "Sales / Region South: spring tea is 7, spring rice is 8.",
        "Sales / Region South: spring tea is 9, spring rice is 10.",
    ]


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["Name", "City", "Ada", "Oslo"], ["Ada: city is Oslo."]),
        (["Name", "Ada", "City", "Oslo"], ["Name: Ada.", "City: Oslo."]),
    ],
)
def test_two_columns_with_no_header_cells(cells, expected):
    assert wordings("<table><tr><td>{}<td>{}<tr><td>{}<td>{}</table>".format(*cells)) == expected


def test_quoted_cells(tmp_path):
    path = written(tmp_path / "a.csv", 'name,note\n"Voss, M","a ""big""\ngift"\nBo,none\n')
    assert wordings(path) == ['Voss, M: note is a "big" gift.', "Bo: note is none."]
    assert [excerpt.line for excerpt in excerpts(path)] == [2, 4]


@pytest.mark.parametrize("title", ["Gifts\n\n", "Gifts,,\n,,\n", "# Gifts\n"])
def test_a_title_over_a_file_is_its_caption(tmp_path, title):
    path = written(tmp_path / "a.csv", f"{title}NAME,CITY,GIFT\nAda,Oslo,$40\nBo,<b>Rome</b>,$15")
    assert in_context(path) == ["Gifts", *(f"Gifts / {row}" for row in GIFTS)]


def test_a_header_of_two_rows(tmp_path):
    path = written(tmp_path / "a.csv", ",Spring,\nRegion,Tea,Rice\nSouth,7,8\n")
    assert wordings(path) == ["Region South: spring tea is 7, spring rice is 8."]


def test_the_name_leads_a_row_from_any_column():
    assert wordings("city,gift,name\nOslo,$40,Ada") == GIFTS[:1]


def test_an_unclosed_quote_is_refused_with_its_line(tmp_path):
    with pytest.raises(InputError, match=r"a\.csv.*3.*unclosed quote"):
        units(written(tmp_path / "a.csv", 'name,note\nAda,none\nBo,"big\nCy,small\n'))


def test_prose_with_commas_is_no_table():
    assert wordings("Hello, Ada\nGoodbye, Tom") == ["Hello, Ada", "Goodbye, Tom"]
