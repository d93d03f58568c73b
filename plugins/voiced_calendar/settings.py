"""`[plugins.calendar]`."""

from typing import Annotated

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, SecretStr

SECTION = "plugins.calendar"


class Settings(BaseModel):
    model_config = ConfigDict(frozen=True)

    sources: Annotated[tuple[SecretStr, ...], BeforeValidator(lambda one: [one] if isinstance(one, str) else one)] = ()
    """Paths and URLs. A private calendar's address is its password."""
    username: str = ""
    password: SecretStr = SecretStr("")
    heads_up_minutes: float = Field(0, ge=0, le=1440)
    refresh_minutes: float = Field(5, gt=0)
    twenty_four_hour: bool = False
