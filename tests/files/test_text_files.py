import bz2
import gzip
import io
import lzma
import random
import zipfile

import pytest
from hypothesis import given
from hypothesis import strategies as st

from lambda_nli.errors import InputError
from lambda_nli.files import text_files
from lambda_nli.files.text_files import decode_lines, read_lines, read_text

WESTERN = ["Zoë’s café opened.", "", "It’s in São Paulo – “a gem”."]


def decode(data, **options):
    return list(decode_lines(io.BytesIO(data), "file", **options))


def zipped(member):
    buffer = io.BytesIO()
    with zipfile.ZipFile(buffer, "w") as archive:
        archive.writestr(member, "text")
    return buffer.getvalue()


@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r"])
@pytest.mark.parametrize(
    "encoding",
    ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"],
)
def test_encodings_and_line_endings(encoding, ending):
    assert decode(ending.join(WESTERN).encode(encoding)) == WESTERN


def test_a_legacy_encoding_of_another_script():
    lines = ["Мальчик читает книгу в большой светлой комнате.", "Женщина покупает хлеб и молоко."]
    assert decode("\n".join(lines * 3).encode("cp1251")) == lines * 3


@pytest.mark.parametrize(
    "line", ["D’Arcy met McÉwan", "It was £90.", "It was €9.", "It’s 30°C.", "Søren’s façade"]
)
def test_a_few_windows_characters_in_english_are_read_as_such(line):
    assert decode(f"first,second\r\n{line},It rained.".encode("cp1252"))[1].startswith(line)


@pytest.mark.parametrize("encoding", ["mac_roman", "cp850", "cp1250", "utf-16-be"])
def test_a_stated_encoding_is_used(encoding):
    assert decode("café\n".encode(encoding), encoding=encoding) == ["café"]


def test_bytes_that_break_the_stated_encoding_are_refused():
    with pytest.raises(InputError, match="line 2: is not utf-8"):
        decode("tea\ncafé".encode("cp1252"), encoding="utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_long_line_is_whole(encoding):
    line = "a" + "男の子が本を読んでいます。" * 8_000
    assert decode(f"{line}\r\nend".encode(encoding)) == [line, "end"]


def test_a_whole_text_may_reach_its_limit(tmp_path):
    (tmp_path / "text").write_bytes("one\r\ntwo\r\n".encode("utf-8-sig"))
    assert read_text(tmp_path / "text", max_chars=7) == "one\ntwo"
    with pytest.raises(InputError, match="past the limit of 6 characters"):
        read_text(tmp_path / "text", max_chars=6)


def test_the_first_accent_may_come_late():
    lines = ["plain text"] * 20_000 + ["café"]
    assert decode("\n".join(lines).encode("cp1252")) == lines


@pytest.mark.parametrize("compress", [gzip.compress, bz2.compress, lzma.compress])
def test_compression_is_found_by_content(compress):
    assert decode(compress("\n".join(WESTERN).encode("utf-16"))) == WESTERN


@given(st.lists(st.text(st.characters(exclude_categories=["C"])), max_size=5))
def test_any_utf8_lines_come_back(lines):
    assert decode("".join(f"{line}\n" for line in lines).encode()) == lines


@given(st.binary(max_size=200), st.sampled_from([b"", b"\x1f\x8b", b"\xff\xfe", b"text "]))
def test_any_bytes_give_lines_or_an_input_error(data, start):
    try:
        lines = decode(start + data)
    except InputError as error:
        assert error.path == "file"
    else:
        assert b"\n" not in "".join(lines).encode()


def test_a_stream_that_gives_few_bytes_at_a_time_is_read_and_left_open():
    class Trickle(io.BytesIO):
        def read(self, size=-1):
            return super().read(1)

    stream = Trickle(gzip.compress(b"one\ntwo\n"))
    assert list(decode_lines(stream, "pipe")) == ["one", "two"]
    assert not stream.closed


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (zipped("xl/workbook.xml"), "workbook; save the sheet as CSV"),
        (zipped("pairs.csv"), "zip archive; unpack"),
        (b"PAR1\x15\x04\x15", "Parquet"),
        (b"version https://git-lfs.github.com/spec/v1\n", "git lfs pull"),
        (random.Random(0).randbytes(2000), "binary"),
        (b"a line of text\n" * 3 + b"and \0", "line 4: holds a NUL"),
        (gzip.compress(b"some text\n" * 100)[:-12], "cut short"),
        (gzip.compress(b"some text\n")[:-8] + bytes(8), "damaged"),
        ("some text".encode("utf-16")[:-1], "damaged"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_what_is_not_whole_text_is_refused(data, cause):
    with pytest.raises(InputError, match=cause):
        decode(data)


def test_an_endless_line_is_refused(monkeypatch):
    monkeypatch.setattr(text_files, "MAX_LINE_CHARS", 10)
    with pytest.raises(InputError, match="line 2: is longer than 10"):
        decode(b"x" * 10 + b"\n" + b"x" * 11)


def test_a_missing_file_or_a_folder_is_named(tmp_path):
    with pytest.raises(InputError, match="absent.csv: no such file"):
        list(read_lines(tmp_path / "absent.csv"))
    with pytest.raises(InputError, match="is a folder"):
        list(read_lines(tmp_path))
