"""What an utterance's words mean, given what else is going on."""

import math
from dataclasses import dataclass

from voiced import parse
from voiced.language import current, wake_phrase
from voiced.language.sentence_ends import last_sentence
from voiced.turn_taking import rules
from voiced.turn_taking.reply_state import ReplyState
from voiced.turn_taking.utterance import Meaning, Utterance


@dataclass(frozen=True)
class FloorSnapshot:
    """A snapshot of the floor, against which words are interpreted."""

    now: float
    phrase: str
    reply: ReplyState | None
    ringing: bool
    dictating: bool
    capped: bool
    """Too many turns in a row have come without the wake phrase."""
    working: bool
    """There is a job in the background, which "cancel that" may mean."""
    crowded: bool

    def request(self, utterance: Utterance) -> str:
        return wake_phrase.strip(utterance.text, self.phrase, known=utterance.woken)

    def cancels(self, text: str) -> bool:
        """Whether the text is a "stop it" or "cancel that" that may mean a job or a thing, and so is a request.

        An alarm or a reply is the nearer meaning. Once a reply has done more than talk, "cancel" is about that.
        """
        cues, reply = current().turn_cues, self.reply
        is_cancel = cues.is_cancel(text)
        hushes = self.ringing or (reply and not (is_cancel and (reply.acted or reply.question)))
        points_back = cues.points_back(text) and not (self.dictating or (reply and reply.question))
        return not hushes and cues.is_stop(text) and (points_back or (is_cancel and self.working))

    def stops(self, text: str) -> bool:
        """Whether the text means "stop". For an alarm its last sentence is enough, as a television may be on."""
        cues = current().turn_cues
        last = wake_phrase.strip(last_sentence(text), self.phrase, known=False)
        dismisses = self.ringing and (cues.is_dismissal(text) or cues.is_dismissal(last))
        return dismisses or (cues.is_stop(text) and not self.cancels(text))

    def answers(self, typed: str) -> bool:
        question = self.reply and self.reply.question
        return bool(question and not self.cancels(typed) and question.meaning(typed, math.inf) is Meaning.ANSWER)

    def meaning(self, utterance: Utterance) -> Meaning:
        transcript, request, reply = utterance.text, self.request(utterance), self.reply
        cues = current().turn_cues
        brief = (utterance.quiet_since or self.now) - utterance.started < rules.BRIEF
        if self.ringing and cues.is_snooze(request):
            return Meaning.REQUEST
        if self.stops(request):
            return Meaning.STOP
        if self.dictating:
            return Meaning.NOTHING
        named = utterance.woken or request != transcript
        too_brief = (utterance.quiet_since or self.now) - utterance.started < rules.ONLY_A_CALL
        if self.crowded and utterance.woken and too_brief and request == transcript:
            return Meaning.NAME  # The transcriber wrote the other talk that lay under the phrase.
        if utterance.overheard and not named:
            return self._overheard(utterance, request)
        if utterance.earlier or self.cancels(request):
            return Meaning.REQUEST
        if named and (cues.is_empty(request) or wake_phrase.could_be(transcript, self.phrase)):
            return Meaning.NAME
        if cues.is_empty(request):
            return Meaning.NOTHING
        if reply and reply.for_guest and not self._is_for_guest(request, named):
            return Meaning.REQUEST
        if meaning := self._to_question(utterance, request):
            return meaning
        if reply and reply.paused and not named:
            stray = brief and reply.sounded_at <= utterance.started and not cues.is_objection(request)
            if stray or self.capped or cues.is_backchannel(request):
                return Meaning.NOTHING
        return Meaning.REQUEST

    def _is_for_guest(self, request: str, named: bool) -> bool:
        """After the wake phrase, only a yes or a no is. A question that made no sound has no spoken answer."""
        question = self.reply and self.reply.question
        is_silent = question and question.ended_at <= self.now and not question.played
        return not is_silent and (not named or parse.yes_or_no(request) is not None)

    def _overheard(self, utterance: Utterance, request: str) -> Meaning:
        cues = current().turn_cues
        if cues.is_stop(request):
            return Meaning.STOP
        question = self.reply and self.reply.question
        audible = question and (question.played or question.language.basics.is_no(request))
        answers = audible and not cues.is_empty(request) and self._to_question(utterance, request)
        return Meaning.ANSWER if answers is Meaning.ANSWER else Meaning.NOTHING

    def _to_question(self, utterance: Utterance, request: str) -> Meaning | None:
        if not (question := self.reply and self.reply.question):
            return None
        if question.language.basics.is_yes(request) and not question.played:
            return Meaning.NOTHING
        return question.meaning(
            request, utterance.started, bool(utterance.transcript and utterance.transcript.unfinished)
        )
