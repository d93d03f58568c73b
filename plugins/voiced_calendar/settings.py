"""`[plugins.calendar]`."""

from datetime import time
from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr, field_validator

SECTION = "plugins.calendar"
ONE_OR_MORE = BeforeValidator(lambda one: [one] if isinstance(one, str) else one)


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    sources: Annotated[tuple[SecretStr, ...], ONE_OR_MORE] = ()
    """Paths and URLs. A private calendar's address is its password."""
    username: str = ""
    password: SecretStr = SecretStr("")
    addresses: Annotated[tuple[str, ...], ONE_OR_MORE] = ()
    """The user's email addresses, for calendars that do not show which guest the user is."""
    heads_up_minutes: float = Field(0, ge=0, le=1440)
    refresh_minutes: float = Field(5, gt=0)
    twenty_four_hour: bool = False
    working_hours: tuple[time, time] = (time(9), time(18))
    """Where free time is looked for."""

    @field_validator("working_hours")
    @classmethod
    def _in_order(cls, hours: tuple[time, time]) -> tuple[time, time]:
        if hours[0].tzinfo or hours[1].tzinfo or hours[0] >= hours[1]:
            raise ValueError('give a start and a later end on the same day, such as ["09:00", "18:00"]')
        return hours
