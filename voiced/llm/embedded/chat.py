"""Turns messages into a model's tokens, by its own chat template."""

import json
import re
from collections.abc import Mapping, Sequence
from datetime import datetime
from pathlib import Path
from typing import Any, NoReturn

from jinja2 import TemplateError, nodes
from jinja2.ext import Extension
from jinja2.parser import Parser
from jinja2.sandbox import ImmutableSandboxedEnvironment
from tokenizers import Tokenizer

from voiced.errors import VoicedError

Message = Mapping[str, Any]


class Chat:
    """A converted model's tokenizer and template. The template came from the network, so it runs in a sandbox."""

    def __init__(self, folder: Path) -> None:
        config = json.loads((folder / "config.json").read_bytes())
        self.tokenizer = Tokenizer.from_file(str(folder / "tokenizer.json"))
        self.ends = frozenset[int](config["ends"])
        """The tokens that end a reply."""
        self._source, self._variables = config["template"], config["marks"] | {"enable_thinking": False}
        self._variables |= {"strftime_now": lambda form: datetime.now().strftime(form), "raise_exception": _refuse}
        marks = [token.content for token in self.tokenizer.get_added_tokens_decoder().values() if token.special]
        self._marks = re.compile("|".join(map(re.escape, marks)) or "(?!)")
        self._template: Any = None

    def encode(self, text: str) -> list[int]:
        return list(self.tokenizer.encode(text, add_special_tokens=False).ids)

    def as_text(self, text: str) -> str:
        """With any of the template's own marks broken up, so that a text cannot pass for another speaker's."""
        return self._marks.sub(lambda mark: f"{mark[0][0]} {mark[0][1:]}", text)

    def prompt(self, messages: Sequence[Message], for_a_reply: bool = True) -> list[int]:
        plain = [{"role": message["role"], "content": self.as_text(str(message["content"]))} for message in messages]
        try:
            self._template = self._template or _ENVIRONMENT.from_string(self._source)
            text = self._template.render(self._variables, messages=plain, add_generation_prompt=for_a_reply)
        except TemplateError as error:
            raise VoicedError(f"The model's chat template failed ({error}). Choose another llm.model.") from error
        return self.encode(text)


class _Generation(Extension):
    """`{% generation %}` marks the part that a model is trained on, and changes nothing."""

    tags = {"generation"}  # noqa: RUF012

    def parse(self, parser: Parser) -> list[nodes.Node]:
        next(parser.stream)
        return parser.parse_statements(("name:endgeneration",), drop_needle=True)


def _refuse(reason: str) -> NoReturn:
    raise TemplateError(reason)


_ENVIRONMENT = ImmutableSandboxedEnvironment(
    trim_blocks=True, lstrip_blocks=True, extensions=[_Generation, "jinja2.ext.loopcontrols"]
)
