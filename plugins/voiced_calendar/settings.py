"""`[plugins.calendar]`."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr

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
