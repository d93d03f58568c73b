"""`context.assistant` for a runtime with no spoken session."""

from voiced.agent.core import AgentCore
from voiced.tools.controls import Controls


class AgentControls(Controls):
    """Lists the agent's skills and clears its history. The other controls need a session, and raise."""

    def __init__(self, agent: AgentCore) -> None:
        self._agent = agent

    @property
    def skills(self) -> dict[str, str]:
        return {
            plugin.name: plugin.about or spec.schema["function"]["description"] or plugin.name
            for spec, plugin in self._agent.tools.values()
        }

    def start_over(self) -> None:
        self._agent.history.clear()
