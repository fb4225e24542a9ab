import zipfile

import pytest
from source_support import excerpts, in_context, units, wordings

from lambda_nli.documents.word_files import MAX_XML_BYTES
from lambda_nli.errors import InputError

docx = pytest.importorskip("docx")

W = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"'


def run(text):
    return f'<w:r><w:t xml:space="preserve">{text}</w:t></w:r>'


def with_paragraph(content):
    document = docx.Document()
    document.element.body.insert(0, docx.oxml.parse_xml(f"<w:p {W}>{content}</w:p>"))
    return document


def saved(document, tmp_path):
    document.save(tmp_path / "a.docx")
    return tmp_path / "a.docx"


def test_headings_lists_and_tables(tmp_path):
    document = docx.Document()
    document.add_heading("Adults")
    document.add_paragraph("Avoid these:")
    document.add_paragraph("alcohol", style="List Bullet")
    document.add_heading("Children")
    table = document.add_table(3, 3)
    for at, text in enumerate(["Drug", "Age", "Dose", "Zed", "6", "1 mg", "", "9", "2 mg"]):
        table.cell(*divmod(at, 3)).text = text
    table.cell(1, 0).merge(table.cell(2, 0))
    path = saved(document, tmp_path)
    assert in_context(path)[2:] == [
        "Adults / Avoid these: / alcohol",
        "Children",
        "Children / Drug Zed: age is 6, dose is 1 mg.",
        "Children / Drug Zed: age is 9, dose is 2 mg.",
    ]
    assert (excerpts(path)[2].text, excerpts(path)[2].line) == ("alcohol", 3)


def test_tracked_changes_are_accepted_and_struck_text_is_left_out(tmp_path):
    struck = "<w:r><w:rPr><w:strike/></w:rPr><w:t>$8</w:t></w:r>"
    content = f"{run('It cost ')}<w:del>{run('$9')}</w:del>{struck}<w:ins>{run('$4.')}</w:ins>"
    assert wordings(saved(with_paragraph(content), tmp_path)) == ["It cost $4."]


def test_text_boxes_and_footnotes_follow_their_paragraph(tmp_path):
    box = f"<w:r><w:pict><w:txbxContent><w:p>{run('Bo came.')}</w:p></w:txbxContent></w:pict></w:r>"
    document = with_paragraph(f'{run("Ada left.")}{box}<w:r><w:footnoteReference w:id="2"/></w:r>')
    document.add_paragraph("It rained.")
    note = f'<w:footnote w:id="2"><w:p>{run("Cy saw it.")}</w:p></w:footnote>'
    part = docx.opc.part.Part(
        docx.opc.packuri.PackURI("/word/footnotes.xml"),
        docx.opc.constants.CONTENT_TYPE.WML_FOOTNOTES,
        f"<w:footnotes {W}>{note}</w:footnotes>".encode(),
    )
    document.part.relate_to(part, docx.opc.constants.RELATIONSHIP_TYPE.FOOTNOTES)
    expected = ["Ada left.", "Bo came.", "Cy saw it.", "It rained."]
    assert wordings(saved(document, tmp_path)) == expected


def test_a_damaged_encrypted_or_empty_file_is_refused(tmp_path):
    path = saved(docx.Document(), tmp_path)
    with pytest.raises(InputError, match=r"a\.docx.*holds no text"):
        units(path)
    # An encrypted file is an OLE container, not a zip.
    for content in (path.read_bytes()[:2000], b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1" + bytes(600)):
        path.write_bytes(content)
        with pytest.raises(InputError, match=r"a\.docx.*damaged, encrypted"):
            units(path)


def test_a_zip_bomb_is_refused(tmp_path):
    with zipfile.ZipFile(tmp_path / "a.docx", "w", zipfile.ZIP_DEFLATED, compresslevel=1) as bomb:
        bomb.writestr("word/document.xml", bytes(MAX_XML_BYTES + 1))
    with pytest.raises(InputError, match=r"a\.docx.*unpacks to more than"):
        units(tmp_path / "a.docx")


def test_an_older_format_is_refused_with_the_remedy(tmp_path):
    with pytest.raises(InputError, match=r"save it as plain text or as \.docx"):
        units(tmp_path / "a.doc")
