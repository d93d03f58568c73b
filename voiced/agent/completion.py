"""Asks the user for whatever an intent still needs: a choice, a yes, or a missing value."""

from dataclasses import replace

from voiced import events, parse
from voiced.agent.audience import confirm
from voiced.agent.core import AgentCore
from voiced.agent.proposals import proposal
from voiced.agent.turn_io import TurnIO
from voiced.errors import VoicedError
from voiced.intents.intent import Choice, Intent
from voiced.language import current, say
from voiced.tools.tool import ToolSpec


class Completion:
    def __init__(self, agent: AgentCore, io: TurnIO) -> None:
        self._agent, self._io = agent, io

    async def completed(self, intent: Intent) -> Intent:
        """With the user's yes if it needs one, and with every argument that it needs."""
        if intent.tool not in self._agent.tools:  # A reload has just removed it, which the call will report.
            return intent
        spec = self._agent.tools[intent.tool][0]
        await self._io.settled.wait()
        for name, choice in intent.choices.items():
            picked = await self._chosen(intent.tool, name, choice)
            intent = intent.given(name, choice.options[picked], picked)
        if spec.effect == "destroys" and not intent.unused:  # Its question can then name what would go.
            intent = await self._with_missing_values(intent)
        if question := await self._proposal(intent):
            asked = question
            if intent.unused:
                asked = say("cannot-do-part", words=", ".join(intent.unused), question=question)
            if intent.overtakes:
                asked = say("cannot-wait", question=asked)
            if not await confirm(self._io, events.ConfirmationAsked("", intent.tool, intent.arguments, asked)):
                raise VoicedError(say("left-alone"))
            self._io.questions.prepare({question: self._io.questions.answers[asked]})  # `confirm` may ask it too.
        return await self._with_missing_values(intent)

    async def _with_missing_values(self, intent: Intent) -> Intent:
        spec = self._agent.tools[intent.tool][0]
        for name in spec.signature.missing(intent.arguments):
            answer = await self._io.ask_for_value(_question_for(spec, name))
            if not answer or (value := await self._agent.toolbox.value_in(answer, intent.tool, name)) is None:
                raise VoicedError(say("not-understood"))
            if value == answer.strip(" .!") and parse.yes_or_no(answer) is not None:  # It is no title, and no item.
                raise VoicedError(say("not-understood"))
            intent = intent.given(name, value, answer.strip(" .!"))
        return intent

    async def _chosen(self, tool: str, name: str, choice: Choice) -> str:
        """The name that the user picks, once they have heard the choices."""
        language, names = current(), list(choice.options)
        lead = f"{say('unknown-value', words=choice.unknown)} " * bool(choice.unknown)
        if names[1:]:
            question = language.choices.offer(say("which", name=language.sayable.as_words(name)), names)
            place = language.choices.picked(await self._io.ask_for_value(lead + question) or "", names)
        else:
            question = lead + say("only-choice", name=names[0])
            place = 0 if await confirm(self._io, events.ConfirmationAsked("", tool, {}, question)) else None
        if place is None:
            raise VoicedError(say("not-understood"))
        return names[place]

    async def _proposal(self, intent: Intent) -> str:
        """The question that must have a yes before the call is made, if there is one."""
        spec, plugin = self._agent.tools[intent.tool]
        if intent.sure:
            return ""
        replaced = self._agent.history.recent.last_kept if intent.replaces_last else None
        values = ", ".join(intent.values).replace("`", "'")
        plain = say("proposal", tool=spec.title[:1].upper() + spec.title[1:], values=" ".join(values.split()))
        context = replace(plugin.context, replaces=replaced)
        question = await proposal(spec, plugin, intent.arguments, context, plain, self._agent)
        return question or (plain if intent.unused or intent.overtakes else "")


def _question_for(spec: ToolSpec, name: str) -> str:
    description = str(spec.signature.schema["properties"][name].get("description", ""))
    general = description if description.endswith("?") else say("what-is", name=current().sayable.as_words(name))
    return spec.spoken.questions.get(name, general)
