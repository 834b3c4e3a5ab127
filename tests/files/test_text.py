import io

import pytest

from pactui.errors import InputError
from pactui.files.text import read_text
from pactui.theory import limits

TEXT = "café,prix\nthé,3 €\n"


@pytest.fixture
def saved(tmp_path):
    def save(data):
        path = tmp_path / "file.txt"
        path.write_bytes(data)
        return str(path)

    return save


@pytest.mark.parametrize("end", ["\n", "\r\n", "\r", "\r\r\n"])
@pytest.mark.parametrize(
    "codec", ["utf-8", "utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32", "cp1252"]
)
def test_every_encoding_and_line_end_gives_the_same_text(saved, codec, end):
    assert read_text(saved(TEXT.replace("\n", end).encode(codec))) == TEXT


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "is empty"),
        (b"\xef\xbb\xbf \r\n", "is empty"),
        (bytes(range(256)), "binary"),
        (bytes(100), "binary"),
        (b"PK\x03\x04\x14\x00xl/workbook.xml", "Save it as CSV"),
        (b"\xd0\xcf\x11\xe0\xa1\xb1\x1a\xe1", "Save it as CSV"),
        (b"\x1f\x8b\x08\x00", "Unpack it"),
        (b"\xff\xfea\x00b", "damaged"),
    ],
)
def test_what_is_not_text_is_refused_with_its_cause(saved, data, cause):
    with pytest.raises(InputError, match=cause):
        read_text(saved(data))


def test_missing_files_and_folders_are_named(tmp_path):
    with pytest.raises(InputError, match=r"no file .*absent\.csv"):
        read_text(str(tmp_path / "absent.csv"))
    with pytest.raises(InputError, match="is a folder"):
        read_text(str(tmp_path))


def test_an_oversized_file_names_the_limit(tmp_path):
    path = tmp_path / "huge.csv"
    with path.open("wb") as file:
        file.truncate(limits.FILE_BYTES + 1)
    with pytest.raises(InputError, match="limit is 50 MB"):
        read_text(str(path))


def test_a_dash_is_standard_input(monkeypatch):
    monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(TEXT.encode("utf-16"))))
    assert read_text("-") == TEXT
