"""What an utterance's words mean, given what else is going on."""

from dataclasses import dataclass

from voiced import wake_phrase
from voiced.conversation import rules, words
from voiced.conversation.reply import Reply
from voiced.conversation.utterance import Meaning, Utterance


@dataclass(frozen=True)
class Situation:
    now: float
    phrase: str
    reply: Reply | None
    ringing: bool
    dictating: bool
    capped: bool
    """Too many turns in a row have come without the wake phrase."""

    def request(self, utterance: Utterance) -> str:
        return wake_phrase.strip(utterance.transcript or "", self.phrase, known=utterance.woken)

    def stops(self, text: str) -> bool:
        """An alarm must be stoppable over a television, so there the last sentence is enough."""
        last = wake_phrase.strip(words.last_sentence(text), self.phrase, known=False)
        return words.is_stop(text) or (self.ringing and (words.is_dismissal(text) or words.is_dismissal(last)))

    def meaning(self, utterance: Utterance) -> Meaning:
        transcript, request, reply = utterance.transcript or "", self.request(utterance), self.reply
        brief = (utterance.quiet_since or self.now) - utterance.started < rules.BRIEF
        if self.ringing and words.is_snooze(request):
            return Meaning.REQUEST
        if self.stops(request) and (self.ringing or not self.dictating):
            return Meaning.STOP
        if self.dictating:
            return Meaning.NOTHING if words.is_empty(transcript) or (reply and brief) else Meaning.DICTATION
        if utterance.earlier:
            return Meaning.REQUEST
        named = utterance.woken or request != transcript
        if named and (words.is_empty(request) or wake_phrase.could_be(transcript, self.phrase)):
            return Meaning.NAME
        if words.is_empty(request) or (utterance.overheard and not named):
            return Meaning.NOTHING
        if reply and reply.question and (meaning := reply.question.meaning(request, utterance.started)):
            return meaning
        if reply and reply.paused and not named:
            stray = brief and reply.sounded_at <= utterance.started and not words.is_objection(request)
            if stray or self.capped or words.is_backchannel(request):
                return Meaning.NOTHING
        return Meaning.REQUEST
