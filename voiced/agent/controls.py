"""The controls that need no sound."""

from typing import TYPE_CHECKING

from voiced.tools.controls import Controls

if TYPE_CHECKING:
    from voiced.agent.actor import Actor


class AgentControls(Controls):
    def __init__(self, actor: "Actor") -> None:
        self._actor = actor

    @property
    def skills(self) -> dict[str, str]:
        return {
            plugin.name: plugin.about or skill.schema["function"]["description"] or plugin.name
            for skill, plugin in self._actor.tools.values()
        }

    def start_over(self) -> None:
        self._actor.history.clear()
