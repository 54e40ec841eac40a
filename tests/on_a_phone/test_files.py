"""What the build makes of the engine, and how it is served."""

import gzip
from io import BytesIO
from zipfile import ZipFile

from tests.support.built_engine import STATIC, downloads
from tests.support.driver import Client
from upcard_api.app import create_app
from upcard_api.config import Config


def modules(name):
    packed = ZipFile(BytesIO(gzip.decompress(downloads()[name].read_bytes())))
    return {path.removesuffix(".pyc") for path in packed.namelist()}


def test_the_download_is_at_most_6_mb():
    assert 3e6 < sum(file.stat().st_size for file in downloads().values()) <= 6e6


def test_it_has_what_python_imports_late_and_none_of_the_server():
    late = {"_strptime", "encodings/cp1252", "encodings/utf_8_sig", "encodings/utf_16", "pprint"}
    assert late <= modules("stdlib.zip")
    assert not {"pydoc", "smtplib", "unittest/case"} & modules("stdlib.zip")
    assert {"upcard_api/desk/phone", "marshmallow/fields"} <= modules("upcard.zip")
    assert not {"upcard_api/app", "upcard_engine/vectors/scoring"} & modules("upcard.zip")


def test_each_file_is_served_as_it_was_compressed_and_may_be_kept_for_good(tmp_path):
    visitor = Client(create_app(Config(data_dir=tmp_path)))
    assert downloads()
    for file in downloads().values():
        path = f"/{file.relative_to(STATIC).as_posix()}"
        reply = visitor.send("GET", path, headers={"Accept-Encoding": "gzip"})
        assert reply.data == file.read_bytes()
        assert reply.headers["Content-Type"] == "application/gzip"
        assert "immutable" in reply.headers["Cache-Control"]
        assert "Content-Encoding" not in reply.headers
    for path in ("/engine/000000000000/upcard.zip.gz", "/engine/", "/engine/../index.html"):
        reply = visitor.send("GET", path)
        assert (reply.status, reply.headers["Cache-Control"]) == (404, "no-store")
