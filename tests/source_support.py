"""Reads a source as `verify` does, and writes small PDFs."""

from lambda_nli.documents.source import read_source


def units(source):
    return [unit for text in read_source(source) for unit in text.units]


def wordings(source):
    return [unit.wording.text for unit in units(source)]


def in_context(source):
    """Each unit's wording after that of its context: "Doses / Adults / 400 mg"."""
    return [
        " / ".join(each.wording.text for each in (*unit.context, unit)) for unit in units(source)
    ]


def excerpts(source):
    return [
        text.excerpt(unit.start, unit.end) for text in read_source(source) for unit in text.units
    ]


def written(path, text):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_bytes(text.encode())
    return path


def write_pdf(path, pages, password=None):
    """Each page is a list of lines."""
    from pypdf import PdfWriter
    from pypdf.generic import DecodedStreamObject, DictionaryObject, NameObject

    def names(**entries):
        return DictionaryObject({NameObject(f"/{key}"): value for key, value in entries.items()})

    font = names(
        Type=NameObject("/Font"), Subtype=NameObject("/Type1"), BaseFont=NameObject("/Helvetica")
    )
    writer = PdfWriter()
    for lines in pages:
        page = writer.add_blank_page(595, 842)
        page[NameObject("/Resources")] = names(Font=names(F1=font))
        content = DecodedStreamObject()
        shown = "".join(f"({line}) Tj T* " for line in lines)
        content.set_data(f"BT /F1 11 Tf 14 TL 50 800 Td {shown}ET".encode())
        page.replace_contents(content)
    if password is not None:
        writer.encrypt(password, owner_password="owner")
    writer.write(path)
    return path
