import io

import pytest

from pactui.errors import InputError
from pactui.files.text import decode, encoding_name, read_text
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


@pytest.mark.parametrize("name", ["BMI", "ID3", "MZ", "PAR1"])
@pytest.mark.parametrize("codec", ["utf-8", "cp1252"])
def test_a_first_column_may_be_named_like_the_mark_of_a_binary_format(saved, name, codec):
    assert read_text(saved(f"{name},{TEXT}".encode(codec))) == f"{name},{TEXT}"


def test_the_end_mark_of_dos_is_dropped(saved):
    assert read_text(saved(b"a,b\r\n1,0\r\n\x1a")) == "a,b\n1,0\n"


@pytest.mark.parametrize(
    ("data", "named"),
    [
        (b"a,b\n", None),
        (TEXT.encode(), None),
        (TEXT.encode("utf-8-sig"), None),
        (TEXT.encode("cp1252"), "Windows-1252"),
        (TEXT.encode("utf-16"), "UTF-16"),
    ],
)
def test_an_encoding_is_named_unless_it_is_utf8(data, named):
    assert decode(data, "file").encoding == named


def test_a_named_encoding_is_obeyed_or_refused(saved):
    path = saved("łódź,żagiel\n".encode("cp1250"))
    assert read_text(path, "cp1250") == "łódź,żagiel\n"
    with pytest.raises(InputError, match="is not utf-8 text"):
        read_text(path, "utf-8")


@pytest.mark.parametrize("name", ["klingon", "hex", "rot13", "undefined", "a\0"])
def test_only_an_encoding_of_text_can_be_named(name):
    with pytest.raises(InputError, match="not a known encoding"):
        encoding_name(name)
