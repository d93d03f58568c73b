"""What the two speakers say, and whether it fits the time."""

from typing import Literal, Self

from pydantic import BaseModel, Field, model_validator

from voiced import Step, do

WORDS_A_MINUTE = 160
LEEWAY = 0.3


class Line(BaseModel):
    speaker: Literal["host", "guest"]
    text: str = Field(min_length=1)


class Script(BaseModel):
    title: str
    lines: list[Line] = Field(min_length=2)

    @model_validator(mode="after")
    def _a_conversation(self) -> Self:
        self.lines = [line for line in self.lines if any(map(str.isalnum, line.text))]
        if len({line.speaker for line in self.lines}) < 2:
            raise ValueError("both the host and the guest must speak")
        return self

    @property
    def words(self) -> int:
        return sum(len(line.text.split()) for line in self.lines)


def wrong_length(script: Script, words: int) -> Step | None:
    """A model cannot count words, so it is told how many lines to write."""
    if abs(script.words - words) <= words * LEEWAY:
        return None
    lines = max(2, round(len(script.lines) * words / script.words))
    change = "Drop the least important points" if script.words > words else "Add more points from the article"
    return do(f"The script has {script.words} words and needs {words}. {change}, so that it has {lines} lines.")
