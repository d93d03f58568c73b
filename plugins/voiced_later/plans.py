"""What is to be done or undone later, as it is kept in the plugin's state."""

import secrets
import time
from collections.abc import Mapping
from datetime import datetime
from typing import Any, Self

from pydantic import BaseModel, Field

from voiced import Context, Errand, Thing, formats, parse
from voiced_later.locale import locale, say


class Plan(BaseModel):
    id: str = Field(default_factory=lambda: secrets.token_hex(4))
    request: str
    """The user's words, without their time."""
    errand: Errand
    due: float
    """In seconds since 1970."""
    repeat: parse.When | None = None
    is_an_end: bool = False
    """The errand has run, and is undone when it is due."""

    @property
    def thing(self) -> Thing:
        return Thing("plan", self.request, self.id, called=locale.words["called"], at=datetime.fromtimestamp(self.due))

    def told(self, message: str, **more: object) -> str:
        at = datetime.fromtimestamp(self.due)
        moment = say("moment", day=formats.day(at.date(), "near"), time=at.time())
        if self.repeat:
            moment = (
                self.repeat.repeats if self.repeat.after else say("moment", day=self.repeat.repeats, time=at.time())
            )
        return say(message, request=self.request, moment=moment, is_an_end=self.is_an_end, **more)

    def following(self) -> Self | None:
        """With its next time that is still ahead, if it repeats."""
        if not self.repeat:
            return None
        if step := self.repeat.after:
            return self.model_copy(update={"due": self.due + step * (1 + max(time.time() - self.due, 0) // step)})
        first = self.repeat.first(datetime.fromtimestamp(max(self.due, time.time())))
        return self.model_copy(update={"due": first.timestamp()})


def every(context: Context) -> list[Plan]:
    """The oldest first."""
    return [Plan(**kept) for kept in [*context.state.values()]]


def end_of(context: Context, tool: str, arguments: Mapping[str, Any]) -> Plan | None:
    """The plan to undo a call of this tool. Calls with other words, such as another room, are about other things."""
    for plan in every(context):
        words = {name: value for name, value in plan.errand.arguments.items() if isinstance(value, str)}
        if plan.is_an_end and plan.errand.tool == tool and all(arguments.get(k, v) == v for k, v in words.items()):
            return plan
    return None


def save(context: Context, plan: Plan) -> None:
    context.state[plan.id] = plan.model_dump(mode="json")
