import os
import re
import tomllib
from pathlib import Path

import pytest

from voiced import Config, VoicedError
from voiced.config import load_config
from voiced.config.loading import KEYS

EXAMPLE = Path(__file__).parents[2] / "config.example.toml"


@pytest.fixture(autouse=True)
def no_setting_in_the_environment(private_environment, monkeypatch):
    monkeypatch.delenv("VOICED_LOCK__ENABLED")


@pytest.fixture
def file(tmp_path):
    return tmp_path / "config.toml"


def test_the_example_has_every_key_at_its_default():
    text = EXAMPLE.read_text()
    assert [f"{name}.{key}" for name, section in tomllib.loads(text).items() for key in section] == KEYS
    assert load_config(EXAMPLE) == Config()


def test_the_example_explains_every_key():
    assert len(re.findall(r"^#.*\n\w+ = ", EXAMPLE.read_text(), re.MULTILINE)) == len(KEYS)


def test_no_file_is_needed():
    assert load_config() == Config()


def test_the_environment_beats_dotenv_which_beats_the_file(file):
    file.write_text('[listen]\nmode = "push"\nwake_phrase = "file"\ndevice = "file"\n')
    file.with_name(".env").write_text("VOICED_LISTEN__MODE=open\nVOICED_LISTEN__DEVICE=dotenv\nGROQ_API_KEY=k\n")
    os.environ["VOICED_LISTEN__DEVICE"] = "environment"
    listen = load_config(file).listen
    assert (listen.wake_phrase, listen.mode, listen.device) == ("file", "open", "environment")
    assert os.environ["GROQ_API_KEY"] == "k"


def test_every_kind_of_value_can_come_from_the_environment():
    os.environ.update(
        VOICED_LISTEN__LANGUAGES="en-GB, de",
        VOICED_LISTEN__FOLLOW_UP_SECONDS="0",
        VOICED_VOICE__AUTO_SPEAK="False",
        VOICED_LLM__OPTIONS='{"temperature": 0.5}',
        VOICED_PLUGINS__WEB__ALLOWED_NETWORKS='["10.0.0.0/8"]',
    )
    config = load_config()
    assert (config.listen.languages, config.listen.follow_up_seconds) == (("en", "de"), 0)
    assert (config.voice.auto_speak, config.llm.options) == (False, {"temperature": 0.5})
    assert config.plugins.web == {"allowed_networks": ["10.0.0.0/8"]}


def test_files_as_windows_saves_them(file):
    file.write_bytes('\ufeff[Listen]\r\nMode = "Open"\r\nwake_phrase = "küche"\r\n'.encode())
    file.with_name(".env").write_bytes("\ufeffVOICED_LISTEN__DEVICE=USB\r\n".encode())
    listen = load_config(file).listen
    assert (listen.mode, listen.wake_phrase, listen.device) == ("open", "küche", "USB")


@pytest.mark.parametrize(
    ("text", "advice"),
    [
        ('[listen]\nwake_frase = "x"', r"listen\.wake_frase.*listen\.wake_phrase"),
        ('[lisen]\nmode = "open"', r"lisen\.mode.*listen\.mode"),
        ('mode = "open"', r"listen\.mode"),
        ('[listen]\nmode = "opne"', r'listen\.mode.*Did you mean "open"'),
        ("[listen]\nfollow_up_seconds = -1", r"listen\.follow_up_seconds.*0"),
        ('[voice]\nchimes = "loud"', r"voice\.chimes.*boolean"),
        ('[llm]\napi_base = "localhost:1"', r"llm\.api_base.*http://"),
        ("[listen]\nmode = open", "not valid TOML.*line 2"),
        ("a = " + "[" * 5000, "not valid TOML"),
    ],
    ids=lambda value: value[:30],
)
def test_a_mistake_gets_the_file_the_key_and_the_fix(file, text, advice):
    file.write_text(text)
    with pytest.raises(VoicedError, match=f"{re.escape(str(file))}.*{advice}"):
        load_config(file)


def test_a_mistake_in_the_environment_names_the_variable():
    os.environ["VOICED_LLM__MODLE"] = "x"
    with pytest.raises(VoicedError, match=r"VOICED_LLM__MODLE.*llm\.model"):
        load_config()


def test_a_named_file_must_exist(file):
    with pytest.raises(VoicedError, match="Cannot read"):
        load_config(file)


def test_keys_are_never_shown(file):
    file.write_text('[llm]\napi_key = "sk-secret"')
    assert "sk-secret" not in repr(load_config(file))
    file.write_text('[llm]\napi_key = ["sk-secret"]')
    with pytest.raises(VoicedError) as caught:
        load_config(file)
    assert "sk-secret" not in str(caught.value)
