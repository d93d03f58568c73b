"""Against a local server that answers as Open-Meteo, SearXNG and Serper say that they do."""

import asyncio
import gzip
from datetime import date, datetime, timedelta
from ipaddress import ip_address
from urllib.parse import urlencode

import pytest
import time_machine
from aiohttp import web
from aiohttp.test_utils import TestServer

import voiced_web
from voiced import Agent, Config, ToolCall
from voiced.testing import ScriptedModel
from voiced_web.fetching import is_public

TOWNS = [
    {"name": "Paris", "latitude": 48.85, "longitude": 2.35, "country_code": "FR", "admin1": "Île-de-France"},
    {"name": "Paris", "latitude": 33.66, "longitude": -95.56, "country_code": "US", "admin1": "Texas"},
    {"name": "Longyearbyen", "latitude": 78.22, "longitude": 15.63, "country_code": "SJ"},
    *(
        {"name": name, "latitude": place, "longitude": 0, "country_code": code, "country": country, "admin1": state}
        for place, (name, state, country, code) in enumerate(
            [
                ("Austin", "Minnesota", "United States", "US"),
                ("Austin", "Texas", "United States", "US"),
                ("Amsterdam", "New York", "United States", "US"),
                ("Amsterdam", "North Holland", "The Netherlands", "NL"),
                ("Jacksonville", "Michigan", "United States", "US"),
                ("Jackson", "Mississippi", "United States", "US"),
                ("Jackson", "Michigan", "United States", "US"),
                ("Portland", "Oregon", "United States", "US"),
                ("Portland", "Maine", "United States", "US"),
                ("Richmond", "British Columbia", "Canada", "CA"),
                ("Richmond", "California", "United States", "US"),
                ("Richmond", "England", "United Kingdom", "GB"),
                ("Richmond", "Québec", "Canada", "CA"),
            ]
        )
    ),
]
STORY = "The lighthouse was built in 1821 from granite that came by sea, and its lamp has turned ever since. " * 4
PAGE = f"<html><body><nav><a href=/>Home</a></nav><article><p>{STORY}</p></article><script>x()</script></body></html>"


@pytest.fixture
def wednesday():
    """The first day of the server's forecast."""
    with time_machine.travel(datetime(2030, 3, 6, 12).astimezone().timestamp()) as clock:
        yield clock


def by_the_hour(query):
    """It rains from 5 to 7 PM on Wednesday and from 3 to 4 PM on Friday, and freezes at 5 AM on Thursday."""
    hours = [datetime(2030, 3, 6) + timedelta(hours=hour) for hour in range(24 * int(query["forecast_days"]))]
    wet = [(hour.day, hour.hour) in ((6, 18), (6, 19), (8, 16)) for hour in hours]  # Each is for the hour before.
    mild, frost = (41, 30.6) if "temperature_unit" in query else (5, -1.8)
    hourly = {
        "time": [hour.isoformat(timespec="minutes") for hour in hours],
        "weather_code": [63 if is_wet else 2 for is_wet in wet[:-30]] + [None] * 30,
        "precipitation_probability": [80 if is_wet else 10 for is_wet in wet],
        "temperature_2m": [frost if (hour.day, hour.hour) == (7, 5) else mild for hour in hours],
        "wind_speed_10m": [9.2] * len(hours),
    }
    current = {"time": "2030-03-06T12:15", "temperature_2m": 7.4, "weather_code": 3}
    return {"utc_offset_seconds": 3600, "current": current, "hourly": hourly}


@pytest.fixture
async def site(wednesday):
    async def answer(request):
        seen.append(request)
        query = request.query
        if request.headers["User-Agent"].startswith("Python"):  # As Wikipedia does.
            raise web.HTTPForbidden
        match request.path:
            case "/geocode":
                towns = [town for town in TOWNS if town["name"].lower().startswith(query["name"].lower())]
                return web.json_response({"results": towns[: int(query["count"])]} if towns else {})
            case "/forecast":
                days = [str(date(2030, 3, 6) + timedelta(number)) for number in range(int(query["forecast_days"]))]
                if "hourly" in query:
                    return web.json_response(by_the_hour(query))
                if query["daily"] == "sunrise,sunset":
                    rise, fall = ("00:00", "00:00") if query["latitude"] == "78.22" else ("07:05", "18:41")
                    daily = {"sunrise": [f"{day}T{rise}" for day in days], "sunset": [f"{day}T{fall}" for day in days]}
                    return web.json_response({"current": {"time": f"{days[0]}T12:00"}, "daily": {"time": days} | daily})
                values = dict(zip(query["daily"].split(","), (63, 3.6, 9.2, 80, 21.4), strict=True))
                daily = {"time": days} | {name: [value] * (len(days) - 1) + [None] for name, value in values.items()}
                return web.json_response({"current": {"temperature_2m": 7.4, "weather_code": 3}, "daily": daily})
            case "/search" if query["format"] == "json":
                return web.json_response(
                    {"results": [{"url": "https://example.org/a", "title": "A [b]", "content": query["q"]}]}
                )
            case "/serper" if request.headers["X-API-KEY"] == "right-key":
                found = {"title": "B", "link": "https://example.org/b", "snippet": (await request.json())["q"]}
                return web.json_response({"organic": [found]})
            case "/page":
                return web.Response(text=PAGE, content_type="text/html")
            case "/encoded":
                body = f"{query['before']}{query['text']}".encode(query["encoding"])
                return web.Response(body=body, headers={"Content-Type": query["type"]})
            case "/bomb":
                return web.Response(body=gzip.compress(b" " * 2**25), headers={"Content-Encoding": "gzip"})
            case "/go":
                raise web.HTTPFound(query.get("to", "/go"))
            case "/slow":
                await asyncio.sleep(5)
        raise web.HTTPForbidden

    (app := web.Application()).router.add_route("*", "/{path:.*}", answer)
    seen = []
    async with TestServer(app) as server:
        server.seen, server.url = seen, str(server.make_url("")).rstrip("/")
        yield server


def agent(site, model=None, ask=None, **settings):
    urls = {"forecast_url": "/forecast", "geocoding_url": "/geocode", "serper_url": "/serper"}
    config = Config.model_validate(
        {"plugins": {"web": {key: site.url + path for key, path in urls.items()} | settings}}
    )
    return Agent(model or ScriptedModel(), plugins=[voiced_web], ask=ask, config=config)


async def said(assistant, *texts):
    async with assistant:
        return "\n".join([(await assistant.act(text)).text for text in texts])


async def test_the_weather(site):
    day = "rain, from 4 to 9 degrees, 80 percent chance of rain, wind up to 21"
    answers = ["I'm in Paris."]
    asked = "What's the weather?", "Weather on Friday in Paris, Texas?", "weekend forecast", "weather in Zzyzx"
    assert (await said(agent(site, ask=lambda _: answers.pop()), *asked)).splitlines() == [
        f"In Paris it is 7 degrees, overcast. Today: {day} km/h.",
        f"In Paris. Friday: {day} mph.",
        f"In Paris. Saturday: {day} km/h. Sunday: {day} km/h.",
        "I cannot find a place called Zzyzx. Try the nearest town.",
    ]
    [texas] = [request.query for request in site.seen if request.query.get("latitude") == "33.66"]
    assert texas["temperature_unit"] == "fahrenheit"
    assert (
        await said(agent(site, home="Paris"), "Any snow next week?")
        == "No. In Paris, no snow is forecast for those days."
    )
    assert "16 days ahead" in await said(agent(site, home="Paris"), "What's the weather on March 21st?")


async def test_tomorrow_is_the_towns_own(site, wednesday):
    wednesday.shift(-86_400)
    assert (await said(agent(site), "Weather in Paris tomorrow")).startswith("In Paris. Tomorrow: rain")
    assert (await said(agent(site), "Weather in Paris")).startswith("In Paris it is 7 degrees")


@pytest.mark.parametrize(("when", "days"), [("next 5 days", 5), ("this weekend", 2), ("Friday at 3", 1), ("", 1)])
async def test_a_model_gives_the_days_in_words(site, when, days):
    model = ScriptedModel(ToolCall("get_weather", {"place": "Paris", "when": when}), "Well.")
    async with agent(site, model) as assistant:
        [call] = (await assistant.act("Hello")).tool_calls
    assert call.result.count(": rain") == days


async def test_sunrise_and_sunset(site):
    replies = {
        "When is sunset?": "In Paris. Today the sun sets at 6:41 PM.",
        "What time does the sun come up?": (
            "In Paris. Today the sun rose at 7:05 AM. Tomorrow the sun rises at 7:05 AM."
        ),
        "When does it get dark in Austin on Friday?": "In Austin. Friday the sun sets at 6:41 PM.",
        "When is sunrise in Longyearbyen tomorrow?": "In Longyearbyen. Tomorrow the sun stays down.",
    }
    assert (await said(agent(site, home="Paris"), *replies)).splitlines() == [*replies.values()]
    assert "16 days ahead" in await said(agent(site, home="Paris"), "When is sunset on June 1st?")


async def test_the_weather_in_other_words_and_follow_ups(site):
    asked = (
        "Should I grab an umbrella on my way out?",
        "And tomorrow?",
        "What about Austin?",
        "Will it rain in the next few days?",
    )
    assert (await said(agent(site, home="Paris"), *asked)).splitlines() == [
        "Yes. In Paris, rain is forecast today, between 5 PM and 7 PM, with a chance of 80 percent.",
        "No. In Paris, no rain is forecast tomorrow. The chance is 10 percent.",
        "No. In Austin, no rain is forecast tomorrow. The chance is 10 percent.",
        "Yes. In Paris, rain is forecast for: Today and Friday.",
    ]


async def test_a_question_about_some_hours_is_answered_for_those_hours(site):
    rain, dry = "Yes. In Paris, rain is forecast", "No. In Paris, no rain is forecast"
    replies = {
        "Will it rain at five?": f"{rain} today at 5 PM, with a chance of 80 percent.",
        "Will it rain at four?": f"{dry} today at 4 PM. The chance is 10 percent.",
        "Will it rain at seven?": f"{dry} today at 7 PM. The chance is 10 percent.",
        "Will it rain on Friday between 1 and 3?": f"{dry} on Friday from 1 PM to 3 PM. The chance is 10 percent.",
        "Will it rain in the next four hours?": f"{dry} in the next 4 hours. The chance is 10 percent.",
        "Is it raining?": f"{dry} right now.",
        "Will it stay dry at 6 pm?": "No. In Paris, rain is forecast today at 6 PM, with a chance of 80 percent.",
        "Will it snow at 6 pm?": "No. In Paris, rain is forecast today at 6 PM, with a chance of 80 percent.",
        "Will it freeze tonight?": "Yes. In Paris the low tonight is -2 degrees, at 5 AM.",
        "Will it freeze tonight in Austin?": "Yes. In Austin the low tonight is 31 degrees, at 5 AM.",
        "Will it freeze tomorrow night?": "No. In Paris the low tomorrow night is 5 degrees, at 6 PM.",
        "How cold will it get tomorrow at 5 am?": (
            "In Paris. Tomorrow at 5 AM: partly cloudy, -2 degrees, 10 percent chance of rain, wind up to 9 km/h."
        ),
        "Will it rain this morning?": "That time is over, and I have only the forecast.",
        "Will it rain on March 20th?": "I have the forecast from today to 16 days ahead. Ask about one of those.",
    }
    assert (await said(agent(site, home="Paris"), *replies)).splitlines() == [*replies.values()]


@pytest.mark.parametrize(
    ("place", "state"),
    [
        ("Austin, Texas, USA", "Texas"),
        ("Austin Texas United States of America", "Texas"),
        ("Austin, TX, U.S.", "Texas"),
        ("Amsterdam, Netherlands", "North Holland"),
        ("Amsterdam, the Netherlands", "North Holland"),
        ("Amsterdam Holland", "North Holland"),
        ("Amsterdam, New York", "New York"),
        ("Jackson, MI", "Michigan"),
        ("Jackson, MS", "Mississippi"),
        ("Portland, ME", "Maine"),
        ("Portland, OR", "Oregon"),
        ("Richmond, CA", "California"),
        ("Richmond, BC, Canada", "British Columbia"),
        ("Richmond, UK", "England"),
        ("Richmond, Quebec", "Québec"),
    ],
)
async def test_a_town_is_found_by_its_state_and_country(site, place, state):
    reply = await said(agent(site), f"What's the weather in {place}?")
    [town] = [town for town in TOWNS if str(town["latitude"]) == site.seen[-1].query["latitude"]]
    assert (town["name"], town["admin1"]) == (place.split()[0].strip(","), state)
    assert reply.startswith(f"In {town['name']} it is")


async def test_a_town_in_another_state_is_not_taken_instead(site):
    assert "cannot find" in await said(agent(site), "What's the weather in Austin, MI?")


async def test_searching(site):
    request = "Search the web for salt & vinegar"
    assert await said(agent(site, searxng_url=site.url), request) == "- [A b](<https://example.org/a>): salt & vinegar"
    assert (
        await said(agent(site, serper_api_key="right-key"), request) == "- [B](<https://example.org/b>): salt & vinegar"
    )
    assert (await said(agent(site, serper_api_key="wrong-key"), request)).endswith("403. Check the Serper key.")
    assert "plugins.web.searxng_url" in await said(agent(site), request)


async def read(site, url, **settings):
    async with agent(site, ScriptedModel(ToolCall("read_page", {"url": url}), "Well."), **settings) as assistant:
        [call] = (await assistant.act("What does it say?")).tool_calls
    return call.result or call.error


async def test_a_page_gives_its_article_within_limits(site):
    allowed = {"allowed_networks": ["127.0.0.1"], "timeout_seconds": 2}
    assert await read(site, f"{site.url}/go?to=/page", **allowed) == STORY.strip()
    assert "larger than 3 MB" in await read(site, f"{site.url}/bomb", **allowed)
    assert "redirects more than" in await read(site, f"{site.url}/go", **allowed)
    assert "more than 2 seconds" in await read(site, f"{site.url}/slow", **allowed)
    assert "web address" in await read(site, f"{site.url}/go?to=file:///nothing", **allowed)


@pytest.mark.parametrize(
    ("text", "encoding", "kind", "before"),
    [
        ("Crème brûlée for €5", "iso-8859-15", "text/html; charset=ISO-8859-15", "<html><body><p>"),
        ("Crème brûlée for €5", "iso-8859-15", "text/html", '<html><meta charset="iso-8859-15"><body><p>'),
        ("Маяк", "koi8-r", "text/html; charset=koi8-r", '<html><meta charset="utf-8"><body><p>'),
        ("“Café”", "cp1252", "text/plain; charset=iso-8859-1", ""),
        ("灯台", "utf-16", "text/plain", ""),
        ("Café", "utf-8", "text/html; charset=nonsense", "<html><body><p>"),
    ],
)
async def test_a_page_is_read_in_the_charset_that_it_declares(site, text, encoding, kind, before):
    query = urlencode({"text": text, "encoding": encoding, "type": kind, "before": before})
    assert await read(site, f"{site.url}/encoded?{query}", allowed_networks=["127.0.0.1"]) == text


async def test_a_models_url_reaches_no_private_address_even_by_a_redirect(site):
    for host in ("127.0.0.1", "localhost", "[::ffff:127.0.0.1]"):
        assert "a private address" in await read(site, f"http://{host}:{site.port}/page")
    assert not site.seen

    async with TestServer(web.Application(), host="127.0.0.2") as inner:
        url = f"{site.url}/go?to={inner.make_url('/')}"
        assert "127.0.0.2, a private address" in await read(site, url, allowed_networks=["127.0.0.1"])


def test_which_addresses_are_public():
    private = (
        "0.0.0.0 10.1.2.3 100.64.0.1 169.254.1.1 192.168.1.1 224.0.0.1 ::1 fe80::1 fd00::1 64:ff9b::a00:1 2002:a00:1::"
    )
    assert not any(is_public(ip_address(address)) for address in private.split())
    assert all(is_public(ip_address(address)) for address in ("93.184.216.34", "2606:2800::1"))


async def test_after_a_page_another_fetch_needs_a_yes(site):
    calls = [ToolCall("read_page", {"url": f"{site.url}/page?{number}"}) for number in (1, 2)]
    questions = []
    await said(agent(site, ScriptedModel(*calls, "No."), questions.append, allowed_networks=["127.0.0.1"]), "Read it")
    assert (len(site.seen), len(questions)) == (1, 1)
