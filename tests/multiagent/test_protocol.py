"""`POST /message` and the TCP port, as a plain HTTP client meets them."""

import asyncio
import json
import urllib.error
import urllib.request

import pytest
from support.command import daemon, voiced, write_config
from support.servers import unused_url
from support.team import plan

TOKEN, NEW_TOKEN = "first-0123456789abcdef", "second-0123456789abcdef"
MESSAGE = {
    "userMessage": "Fix the bug and document it.",
    "currentFile": "app.py",
    "selectedAgent": {"id": "", "name": "", "lastMessage": {}},
    "mentionedFiles": ["util.py"],
    "mentionedFolders": [],
    "actions": [],
    "mentionedAgents": [],
    "universalAgentLastMessage": None,
    "threadId": "more than the protocol has",
}


async def post(url, body=MESSAGE, **headers):
    def send():
        data = body if isinstance(body, bytes) else json.dumps(body).encode()
        try:
            with urllib.request.build_opener(urllib.request.ProxyHandler({})).open(
                urllib.request.Request(url, data, headers)
            ) as response:
                return response.status, json.load(response)
        except urllib.error.HTTPError as error:
            return error.code, json.load(error)

    return await asyncio.to_thread(send)


def configure(base, token=TOKEN, more=""):
    port = base.rpartition(":")[2]
    write_config(f'[api]\nport = {port}\ntoken = "{token}"\n[agents.coder]\n[agents.writer]\nname = "Scribe"\n{more}')


async def test_a_client_with_the_token_gets_a_plan_and_nothing_runs(chat, tmp_path):
    base = unused_url().removesuffix("/v1")
    url, bearer = f"{base}/message", {"Authorization": f"Bearer {TOKEN}"}
    configure(base, more=f'[router]\nurl = "{url}?token={TOKEN}"')  # It points at itself, and must not loop.
    chat.reply = plan(("coder", "Fix it."), ("Scribe", "Document it."))
    async with daemon(tmp_path / "log") as running:
        await running.warm()
        status, answer = await post(url, **bearer)
        assert (status, len(chat.requests)) == (200, 1)
        assert answer["instructions"] == [
            {"agentId": "coder", "step": "userquestion", "action": "do", "prompt": "Fix it."},
            {"agentId": "writer", "step": "userquestion", "action": "do", "prompt": "Document it."},
        ]

        async def agents_for(url, **changes):
            return [one["agentId"] for one in (await post(url, MESSAGE | changes))[1]["instructions"]]

        assert await agents_for(f"{url}?token={TOKEN}", mentionedAgents=[{"name": "Scribe"}, "who"]) == ["writer"]
        assert await agents_for(f"{base}/token/{TOKEN}/message", userMessage="@coder Go.") == ["coder"]
        chat.reply = "No plan."
        assert await agents_for(f"{url}?token={TOKEN}") == ["assistant"]

        assert (await post(url))[0] == (await post(f"{base}/token/wrong/ask"))[0] == 401
        assert (await post(f"{base}/ask?token={TOKEN}", {"text": "Hi"}, Origin="https://example.org"))[0] == 403
        assert (await post(url, **bearer, **{"Sec-Fetch-Site": "cross-site"}))[0] == 403
        for bad in (b"[", b"[" * 100_000, {"userMessage": " "}, {"userMessage": 7}):
            assert (await post(url, bad, **bearer))[0] == 400
        assert (await voiced("history")).out == "No conversation has been stored.\n"

        configure(base, NEW_TOKEN)
        assert (await voiced("reload")).status == 0
        assert ((await post(url, **bearer))[0], (await post(f"{url}?token={NEW_TOKEN}"))[0]) == (401, 200)
        assert "util.py" in chat.messages[0]
        write_config("")
        await voiced("reload")
        with pytest.raises(urllib.error.URLError):
            await post(url, **bearer)
        assert TOKEN not in running.output
