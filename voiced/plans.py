"""CodeBolt's universal-agent protocol, in which a message is answered with a plan."""

from typing import Annotated, Any, Literal

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from voiced.common.limits import MAX_TEXT_CHARACTERS

MOST_INSTRUCTIONS = 8

Kind = Annotated[
    Literal["userquestion", "codegeneration", "testing", "deploy", "documentation", "review"],
    BeforeValidator(lambda step: step.lower().replace("_", "") if isinstance(step, str) else step),
]


class Wire(BaseModel):
    """The base of the protocol's objects, whose JSON has camelCase keys."""

    model_config = ConfigDict(alias_generator=to_camel, populate_by_name=True, frozen=True, str_strip_whitespace=True)

    @model_validator(mode="before")
    @classmethod
    def _without_nulls(cls, given: Any) -> Any:
        return {key: value for key, value in given.items() if value is not None} if isinstance(given, dict) else given


class Instruction(Wire):  # One agent's part of a plan. A docstring would go into the schema that a model is sent.
    agent_id: str
    step: Kind = "userquestion"
    action: str = ""
    """A few words that name it."""
    prompt: str = Field(min_length=1, max_length=MAX_TEXT_CHARACTERS)


class Plan(Wire):  # Instructions to carry out in order.
    instructions: list[Instruction] = Field(max_length=MOST_INSTRUCTIONS)


class Selected(Wire):
    """The agent that the sender of a message has selected."""

    id: str = ""
    name: str = ""
    last_message: Any = {}


class Message(Wire):
    """A request for a plan."""

    user_message: str = Field(min_length=1, max_length=MAX_TEXT_CHARACTERS)
    current_file: str = ""
    selected_agent: Selected = Selected()
    mentioned_files: list[Any] = []
    mentioned_folders: list[Any] = []
    actions: list[Any] = []
    mentioned_agents: list[Any] = []
    universal_agent_last_message: str = ""
