"""The agents: the default one, and the specialists from the config and the plugins."""

import asyncio
from collections.abc import Iterable
from typing import Any

from voiced.agent.actor import Actor
from voiced.agent.models.roster import Roster
from voiced.config.schema import Profile, agent_key
from voiced.errors import VoicedError, nearest
from voiced.events import Event
from voiced.team.orders import stricter


class Specialist(Actor):
    """It shares the default agent's conversation and listeners."""

    def __init__(self, front: Actor, models: Roster, profile: Profile) -> None:
        super().__init__(front.plugins, models, front.history, profile)
        self._front = front

    def publish(self, event: Event) -> None:
        self._front.publish(event)


class Cast:
    def __init__(self, front: Actor) -> None:
        self.front = front
        self._agents: dict[str, Actor] = {}
        self._models: dict[tuple[str, str], Roster | None] = {}
        self._deputies: dict[str, Actor] = {}
        self._known: object = None

    @property
    def agents(self) -> dict[str, Actor]:
        """By id, the default one first."""
        plugins = self.front.plugins
        if self._known is not plugins.hooks:  # A reloaded plugin replaces them.
            self._known, tables = plugins.hooks, dict[str, dict[str, Any]]()
            for profiles in [*(plugin.agents for plugin in plugins.working), plugins.config.agents]:
                for key, profile in profiles.items():
                    tables.setdefault(key, {}).update(profile.model_dump(exclude_unset=True))
            self._agents = {self.front.profile.id: self.front}
            self._deputies = dict(self._agents)
            for key in (key for key in tables if key != agent_key(self.front.profile.id)):
                self._agents[key] = self._hire(key, tables[key])
        return self._agents

    @property
    def descriptions(self) -> dict[str, str]:
        return {key: _about(actor.profile, actor is self.front) for key, actor in self.agents.items()}

    @property
    def names(self) -> dict[str, Actor]:
        """Each by its id and its name, as keys."""
        by_name = {agent_key(actor.profile.name): actor for actor in reversed(self.agents.values())}
        return by_name | {agent_key(key): actor for key, actor in self.agents.items()}

    def find(self, name: str) -> Actor:
        if actor := self.names.get(agent_key(name)):
            return actor
        raise VoicedError(f"There is no agent {name}. Did you mean {nearest(name, self.agents)}?")

    def on_behalf(self, key: str) -> Actor:
        """An agent that the user did not choose, and that therefore asks at least as the default agent would."""
        actor, front = self.agents[key], self.front.profile
        if key not in self._deputies:
            profile = actor.profile.model_copy(update=stricter(actor.profile, front.mode, front.accept_all))
            self._deputies[key] = Specialist(self.front, actor.models, profile)
        return self._deputies[key]

    def among(self, mentions: Iterable[Any]) -> list[Actor]:
        """Those of an outside client's names, or tables with an id or a name, that are ours."""
        said = [w for one in mentions for w in ([one.get("id"), one.get("name")] if isinstance(one, dict) else [one])]
        names = self.names
        return list(dict.fromkeys(names[key] for word in said if (key := agent_key(str(word or ""))) in names))

    async def close(self) -> None:
        await asyncio.gather(*(models.close() for models in self._models.values() if models))

    def _hire(self, key: str, table: dict[str, Any]) -> Actor:
        usual = self.front.profile.model_dump(include={"mode", "accept_all"})
        profile = Profile(**{"name": key.replace("_", " ").title(), **usual, **table, "id": key})
        if (wanted := (profile.model, profile.api_base)) not in self._models:  # Agents with one model share it.
            self._models[wanted] = Roster.besides(self.front.plugins, *wanted)
        return Specialist(self.front, self._models[wanted] or self.front.models, profile)


def _about(profile: Profile, is_default: bool) -> str:
    usual = "Everything else." if is_default else profile.name
    parts = [profile.description or profile.role or usual, ", ".join(profile.capabilities)]
    return " ".join(f"{part.rstrip('.')}." for part in parts if part)
