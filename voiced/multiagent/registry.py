"""The agents: the default one, and the specialists from the config and the plugins."""

from collections.abc import Iterable, Mapping
from typing import Any

from voiced.agent.core import AgentCore
from voiced.config.schema import Profile, agent_key
from voiced.errors import VoicedError, nearest
from voiced.llm.fallback import ModelPool
from voiced.multiagent.requests import stricter
from voiced.plugins.manager import Plugins


class AgentRegistry:
    """Builds the agents, finds them by name, and builds them again when a plugin is reloaded."""

    def __init__(
        self, default: AgentCore, configured: Mapping[str, Profile], plugins: Plugins, models: ModelPool
    ) -> None:
        self.default = default
        self._configured, self._plugins, self._models = configured, plugins, models
        self._agents: dict[str, AgentCore] = {}
        self._on_behalf: dict[str, AgentCore] = {}
        self._generation = -1

    @property
    def agents(self) -> dict[str, AgentCore]:
        """The agents by id, the default one first."""
        plugins = self._plugins
        if self._generation != plugins.generation:
            self._generation, tables = plugins.generation, dict[str, dict[str, Any]]()
            for profiles in [*(plugin.agents for plugin in plugins.working), self._configured]:
                for key, profile in profiles.items():
                    tables.setdefault(key, {}).update(profile.model_dump(exclude_unset=True))
            self._agents = {self.default.profile.id: self.default}
            self._on_behalf = dict(self._agents)
            for key in (key for key in tables if key != agent_key(self.default.profile.id)):
                self._agents[key] = self._specialist(key, tables[key])
        return self._agents

    @property
    def descriptions(self) -> dict[str, str]:
        return {key: _about(agent.profile, agent is self.default) for key, agent in self.agents.items()}

    @property
    def names(self) -> dict[str, AgentCore]:
        """The agents by id and also by name, both normalised with `agent_key`."""
        by_name = {agent_key(agent.profile.name): agent for agent in reversed(self.agents.values())}
        return by_name | {agent_key(key): agent for key, agent in self.agents.items()}

    def find(self, name: str) -> AgentCore:
        if agent := self.names.get(agent_key(name)):
            return agent
        raise VoicedError(f"There is no agent {name}. Did you mean {nearest(name, self.agents)}?")

    def on_behalf(self, key: str) -> AgentCore:
        """An agent that the user did not choose, made at least as strict about confirmation as the default agent."""
        agent, default = self.agents[key], self.default.profile
        if key not in self._on_behalf:
            profile = agent.profile.model_copy(update=stricter(agent.profile, default.mode, default.accept_all))
            self._on_behalf[key] = self.default.specialist(profile, agent.models)
        return self._on_behalf[key]

    def among(self, mentions: Iterable[Any]) -> list[AgentCore]:
        """The known agents among an outside client's mentions, each a name or a table with an id or a name."""
        said = [w for one in mentions for w in ([one.get("id"), one.get("name")] if isinstance(one, dict) else [one])]
        names = self.names
        return list(dict.fromkeys(names[key] for word in said if (key := agent_key(str(word or ""))) in names))

    def _specialist(self, key: str, table: dict[str, Any]) -> AgentCore:
        usual = self.default.profile.model_dump(include={"mode", "accept_all"})
        profile = Profile(**{"name": key.replace("_", " ").title(), **usual, **table, "id": key})
        return self.default.specialist(profile, self._models.get(profile.model, profile.api_base))


def _about(profile: Profile, is_default: bool) -> str:
    usual = "Everything else." if is_default else profile.name
    parts = [profile.description or profile.role or usual, ", ".join(profile.capabilities)]
    return " ".join(f"{part.rstrip('.')}." for part in parts if part)
