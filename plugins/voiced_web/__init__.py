"""The weather, web searches, and reading pages."""

from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, IPvAnyNetwork, SecretStr

from voiced import Tool, hookimpl
from voiced_web import pages, weather


class Settings(BaseModel):
    home: str = ""
    units: Annotated[Literal["auto", "metric", "imperial"], BeforeValidator(lambda value: str(value).lower())] = "auto"
    searxng_url: str = ""
    serper_api_key: SecretStr = SecretStr("")
    allowed_networks: tuple[IPvAnyNetwork, ...] = ()
    """Private ones that pages may be read from."""
    timeout_seconds: float = Field(10, gt=0, le=25)
    forecast_url: str = "https://api.open-meteo.com/v1/forecast"
    geocoding_url: str = "https://geocoding-api.open-meteo.com/v1/search"
    serper_url: str = "https://google.serper.dev/search"


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    return [weather.get_weather, pages.search_web, pages.read_page]
