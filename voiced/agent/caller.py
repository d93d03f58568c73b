"""What one of voiced's built-in tools is told about the turn that calls it."""

from dataclasses import dataclass

from voiced.agent.core import AgentCore
from voiced.agent.timeline import Timeline
from voiced.agent.turn_io import TurnIO


@dataclass
class ToolCaller:
    """The agent and the turn that are calling a built-in tool."""

    agent: AgentCore
    io: TurnIO
    untrusted: bool = False
    """A model that has read text from outside made the call. The tool sets it if its result may hold such text."""
    left_running: bool = False
    """The tool sets it if its job has gone into the background."""

    def take_on(self, untrusted: bool, timeline: Timeline) -> None:
        """The tool's result comes from a job, and so is as untrusted and as ephemeral as what that job has read."""
        self.untrusted |= untrusted
        self.io.timeline.ephemeral |= timeline.ephemeral
