"""The weather, Wikipedia, currencies, web searches, and reading pages."""

from collections.abc import Callable
from typing import Annotated, Literal

from pydantic import BaseModel, BeforeValidator, Field, IPvAnyNetwork, SecretStr

from voiced import Context, Tool, ToolCall, hookimpl
from voiced_web import currencies, look_up, pages, questions, weather


class Settings(BaseModel):
    home: str = ""
    units: Annotated[Literal["auto", "metric", "imperial"], BeforeValidator(lambda value: str(value).lower())] = "auto"
    wikipedia_url: str = ""
    """A MediaWiki's api.php. By default, that of Wikipedia in the turn's language."""
    kiwix: str = ""
    """A Kiwix server's address or a ZIM file's path, to use in its place."""
    searxng_url: str = ""
    serper_api_key: SecretStr = SecretStr("")
    allowed_networks: tuple[IPvAnyNetwork, ...] = ()
    """Private ones that pages may be read from."""
    timeout_seconds: float = Field(10, gt=0, le=25)
    forecast_url: str = "https://api.open-meteo.com/v1/forecast"
    geocoding_url: str = "https://geocoding-api.open-meteo.com/v1/search"
    rates_url: str = "https://www.ecb.europa.eu/stats/eurofxref/eurofxref-daily.xml"
    serper_url: str = "https://google.serper.dev/search"


@hookimpl
def register_settings() -> type[Settings]:
    return Settings


@hookimpl
def register_tools() -> list[Tool]:
    looking_up = [look_up.look_up, look_up.allow_look_ups, currencies.convert_currency]
    return [weather.get_weather, *looking_up, pages.search_web, pages.read_page]


@hookimpl
def finish_setup(ask: Callable[..., str], context: Context) -> dict[str, str]:
    known = context.settings.home or context.state.get("home")
    town = ask(f"Which town are you in, for the weather? Enter {f'keeps {known}' if known else 'leaves it out'}")
    return {"plugins.web.home": town} if town else {}


@hookimpl(trylast=True)  # What is on this machine comes first.
async def answer_question(question: str, general: bool, context: Context) -> ToolCall | None:
    return await look_up.call_for(context, question, general)


@hookimpl
async def claim_request(text: str, model_has_tools: bool, context: Context) -> ToolCall | None:
    if questions.asks_for_more(text):
        return await look_up.call_for(context, text, False)
    question = None if model_has_tools else questions.ordered_in(text)  # Such a model may have a better source.
    return ToolCall("look_up", {"question": question}) if question else None
