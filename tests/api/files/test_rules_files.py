import pytest
from click.testing import CliRunner

from upcard_api.cli import main
from upcard_engine import parse_rules

PLAIN = 'extends = "league"\nname = "Al’s night"\nhands = 12\nmanners = true\n[points]\nmarch = 3\n'


def printed(tmp_path, data):
    (tmp_path / "club.toml").write_bytes(data)
    return CliRunner().invoke(main, ["rules", str(tmp_path / "club.toml")])


@pytest.mark.parametrize(
    "data",
    [
        PLAIN.replace("\n", "\r\n").encode("utf-16"),
        PLAIN.replace("\n", "\r").encode("mac_roman"),
        PLAIN.replace(" = ", "\xa0=\xa0").encode(),
        PLAIN.replace(' "', " “").replace('"', "”").encode(),
        PLAIN.replace("true", "True").encode(),
        f"```toml\n{PLAIN}```\n".encode(),
    ],
)
def test_a_rules_file_reads_the_same_after_a_word_processor_or_an_email(tmp_path, data):
    assert parse_rules(printed(tmp_path, data).stdout) == parse_rules(PLAIN)


@pytest.mark.parametrize(
    ("text", "why"),
    [
        (PLAIN.replace("march", "marsh"), "Line 6: There is no setting points.marsh. Did you mean"),
        (PLAIN.replace("12", '"12"'), "Line 3: hands must be a whole number, without the quotes"),
        (PLAIN.replace("12", "99"), "Line 3: hands must be from 0 to 40"),
        (PLAIN.replace("12", "9" * 5000), "This is not valid TOML"),
        ("\n", "The rules file is empty"),
    ],
)
def test_a_bad_rules_file_is_refused_with_its_name_line_and_cause(tmp_path, text, why):
    result = printed(tmp_path, text.encode())
    assert result.exit_code != 0
    assert f"club.toml: {why}" in result.stderr
