"""Every transition of the conversation.

Theory of operation. The floor holds at most one *utterance* (the user's talk), one *draft* (a reply to it,
prepared in silence) and one *reply* (a committed turn). `handle` records what a signal says, and then `_advance`
looks at the whole picture and issues whatever has become due. Nothing depends on a timer firing on time: a rule
asks `_reached(moment)`, and the earliest moment not yet reached is published as `deadline`.

An utterance is transcribed at every pause in the voice, and a request that sounds finished is drafted at once. If the
voice goes on, the draft is withdrawn; if the silence lasts, it is committed, and sooner if a tool's sentence has
matched. Talk over a reply pauses that reply first, and its words then decide whether the reply resumes, is interrupted,
or is withdrawn to be asked again with the addition. A reply may ask a *question*: the next words then answer it, and
the reply goes on.

Sound that voiced began by itself, an *announcement* or an alarm that *rings*, opens no conversation. Talk over it is
*overheard*: a local transcriber hears it, but without the wake phrase it can only stop the sound, snooze the alarm or
answer a question that was asked aloud. An announcement that is cut short in any other way is said again.

A conversation is its *caller's*. Once it is *crowded* by other talk, nothing pauses a reply or counts as a request
until its opening has been found to hold the wake phrase or the caller's voice.

During *dictation*, talk is transcribed elsewhere. Here it can only stop or snooze an alarm. While a meeting is
*recorded*, a reply invites no follow-up.

Words are read in their transcript's language, and otherwise in the user's first. The caller's plays no part.
"""

import itertools
import math
from collections import deque
from dataclasses import replace

from voiced.backends import Transcript
from voiced.language import current, say, speaking, wake_phrase
from voiced.turn_taking import commands as do
from voiced.turn_taking import rules, signals
from voiced.turn_taking.commands import Command, State, Talker, TurnRequest
from voiced.turn_taking.meaning import FloorSnapshot
from voiced.turn_taking.merging import TypedText, merge
from voiced.turn_taking.reply_state import Question, ReplyState
from voiced.turn_taking.utterance import Addressing, Meaning, Utterance


class Floor:
    """Decides who may speak: `handle` takes a signal and the time, and returns commands."""

    def __init__(self, settings: rules.Rules) -> None:
        self.state = State.IDLE
        self.deadline = math.inf
        """When to send a `Tick`, if no other signal comes first."""
        self._rules = settings
        self._config = settings.config
        self._listen = settings.config.listen
        self._ids = itertools.count(1)
        self._now = 0.0
        self._commands: list[Command] = []

        self._muted = self._working = self._recording = False
        self._ringing_since = math.inf
        self._dictation_ends: float | None = None
        self._dictation_began = 0.0
        self._voice = False
        self._utterance: Utterance | None = None
        self._draft: ReplyState | None = None
        self._reply: ReplyState | None = None
        self._waiting: deque[ReplyState] = deque()
        """Replies to typed text. They go before the announcements."""
        self._announcements: deque[ReplyState] = deque()
        self._window = -math.inf
        """Speech that starts by this moment needs no wake phrase."""
        self._invited = self._crowded = False
        self._unnamed_turns = 0
        self._aloud = settings.config.voice.auto_speak

    def handle(self, signal: signals.Signal, now: float) -> list[Command]:
        self._now, self._commands = now, []
        with speaking(self._rules.language()):
            self._advance()  # First whatever fell due before this signal, in case its tick is late.
            self._apply(signal)
            self._advance()
        return self._commands

    @property
    def engagement(self) -> do.Engagement:
        utterance, reply = self._utterance if self._addressed else None, self._reply
        aloud = reply is not None and reply.turn.aloud
        called = utterance is not None and (utterance.woken or utterance.invited)
        if called or self._invited or self._dictating or (aloud and reply and not reply.unprompted):
            return do.Engagement.ASKED
        following_up = utterance is not None and self._listen.mode != "open"
        return do.Engagement.UNASKED if aloud or self._ringing or following_up else do.Engagement.NONE

    # What signals say

    def _apply(self, signal: signals.Signal) -> None:
        utterance, reply = self._utterance, self._reply
        match signal:
            case signals.SpeechStarted() | signals.Pushed() if self._muted:
                pass
            case signals.Muted(on):
                self._mute(on)
            case signals.Ringing(on):
                self._ringing_since = min(self._ringing_since, self._now) if on else math.inf
            case signals.Dictating(on=True):
                self._start_dictating(signal.by_hotkey)
            case signals.Dictating(on=False):
                self._stop_dictating(finish=True)
            case signals.Dictated() if self._dictating:
                latest = self._dictation_began + rules.LONGEST_DICTATION
                self._dictation_ends = min(latest, self._now + rules.DICTATION_SILENCE)
                if reply and not self._ringing:
                    self._interrupt()
            case signals.SpeechStarted():
                self._voice = True
                if self._ringing:
                    self._commands.append(do.Duck())
                if utterance and not (utterance.closed or utterance.held):
                    self._talk_goes_on(utterance)
            case signals.NearerSpeech() if utterance and utterance.addressing is Addressing.UNDECIDED:
                utterance.onsets.append(self._now)
            case signals.NearerSpeech() if not self._addressed:  # It may open with the wake phrase.
                self._drop_utterance()
            case signals.SpeechPaused(since):
                self._voice = False
                if utterance and not (utterance.closed or utterance.held):
                    utterance.quiet_since = since
            case signals.CallerPaused(since) if utterance and self._addressed and not utterance.closed:
                if self._voice:  # Otherwise this take is already being transcribed.
                    self._talk_goes_on(utterance)
                utterance.quiet_since, utterance.held, self._crowded = since, True, True
            case signals.CallerWentOn() if utterance and utterance.held:
                self._talk_goes_on(utterance)
                utterance.quiet_since = None if self._voice else self._now
            case signals.Crowded():
                self._crowded = True
            case signals.Stranger() if utterance and self._addressed:
                self._drop_a_strangers(utterance)
            case signals.WakeChecked(check) if utterance and utterance.check == check:
                self._wake_checked(utterance, signal)
            case signals.Transcribed(take, transcript) if utterance:
                if take == utterance.take:
                    utterance.transcript, utterance.transcribed_at = self._with_phrase(utterance, transcript), self._now
                self._place_typed(utterance, take, transcript.text)
            case signals.Typed(text, ticket, saw_question, language):
                with speaking(self._rules.language(language)):
                    self._typed(TypedText(text, ticket, language=language), saw_question)
            case signals.Announce(text, ticket, once, aloud, language, for_guest):
                said_in = self._rules.language(language)
                announcement = TurnRequest(next(self._ids), text, said_in, aloud, self._now, None, True, (ticket,))
                self._announcements.append(
                    ReplyState(announcement, unprompted=True, must_be_heard=not once, for_guest=for_guest)
                )
            case signals.Retract(ticket):
                self._announcements = deque(one for one in self._announcements if ticket not in one.turn.tickets)
                if reply and ticket in reply.turn.tickets:
                    self._interrupt(dismissed=True)
            case signals.Recording(on):
                self._recording = on
            case signals.Working(on):
                self._working = on
            case signals.Pushed() if self._dictating:
                self._stop_dictating(finish=True)
                if reply and reply.by_voice:
                    self._interrupt()
            case signals.Pushed() if utterance and self._addressed and not utterance.overheard:
                utterance.close(self._now)
            case signals.Pushed():
                self._pushed()
            case signals.Hushed():
                self._stop_dictating()
                self._drop_addressed()
                self._hush()
            case signals.DraftMatched(turn, only_reads) if self._draft and self._draft.turn.id == turn:
                self._draft.enough_silence = rules.READING_SILENCE if only_reads else rules.MATCHED_SILENCE
            case signals.ReplySounded(turn) if reply and reply.turn.id == turn:
                reply.sounded_at = min(reply.sounded_at, self._now)
            case signals.ReplyActed(turn) if reply and reply.turn.id == turn:
                reply.acted = True
            case signals.QuestionBegan(turn, yes_or_no, restartable) if reply and reply.turn.id == turn:
                reply.question = Question(reply.turn.language, yes_or_no, restartable)
                if self._awaits_the_value(reply):
                    self._pause(reply)
            case signals.QuestionEnded(turn, played) if reply and reply.turn.id == turn and reply.question:
                reply.question.ended_at, reply.question.played = self._now, played
            case signals.ReplyEnded(turn) if reply and reply.turn.id == turn:
                self._reply = None
                self._commands.append(do.Finish(turn))
                if reply.invites_more and not (self._capped or self._dictating or self._recording):
                    self._window = self._now + self._listen.follow_up_seconds

    def _talk_goes_on(self, utterance: Utterance) -> None:
        if self._addressed and all(typed.after_words is not None for typed in utterance.typed_texts):
            self._commands.append(do.Abandon())
        utterance.go_on(next(self._ids))
        self._withdraw_draft()

    def _drop_a_strangers(self, utterance: Utterance) -> None:
        """A request that their first words seemed to add to is asked again without them."""
        if earlier := utterance.earlier:
            with speaking(earlier.language):
                self._waiting.append(self._reply_to(earlier.transcript, utterance.typed_texts, self._now, self._now))
            utterance.typed_texts = []
        self._crowded = True
        self._drop_utterance()
        self._ignore_the_rest(rules.TALK_GAP)

    def _wake_checked(self, utterance: Utterance, result: signals.WakeChecked) -> None:
        utterance.check = None
        if result.heard or (result.is_caller and utterance.may_follow_up):
            utterance.addressing, utterance.woken, utterance.asked = Addressing.ADDRESSED, result.heard, False
            utterance.overheard = False
            if self._crowded and (reply := self._reply) and reply.by_voice:
                self._pause(reply)
            self._commands.append(do.Follow(Talker.CALLING if result.heard else Talker.CALLER, result.heard))
        elif utterance.opening_checked and not self._try_next_onset(utterance):
            utterance.addressing = Addressing.IGNORED
            self._commands.append(do.DropRecording())

    def _try_next_onset(self, utterance: Utterance) -> bool:
        if not utterance.onsets:
            return False
        self._commands.append(do.Skip((onset := utterance.onsets.pop(0)) - utterance.started))
        utterance.started, utterance.asked, utterance.opening_checked = onset, False, False
        utterance.may_follow_up &= self._expects_talk()
        return True

    def _typed(self, typed: TypedText, saw_question: bool) -> None:
        text = wake_phrase.strip_typed(typed.text, self._listen.wake_phrase)
        stops, self._unnamed_turns = self._snapshot.stops(text), 0
        self._stop_ringing()
        self._stop_dictating()
        self._drop_overheard()
        utterance, reply = self._utterance, self._reply
        text = reply.question.in_its_language(text) if reply and reply.question else text
        if stops:
            self._drop_addressed()
            self._hush()
            self._waiting.append(
                ReplyState(TurnRequest(next(self._ids), "", current(), False, self._now, None, True, (typed.ticket,)))
            )
        elif reply and reply.question and (saw_question or not reply.for_guest) and self._snapshot.answers(text):
            if reply.question.language.basics.is_yes(text) and not (saw_question or reply.question.played):
                self._commands.append(do.ShowQuestion(reply.turn.id, typed.ticket))
            else:
                self._settle_question(reply, text, tickets=(typed.ticket,))
        elif utterance and self._addressed:
            typed.take = utterance.take
            utterance.typed_texts.append(typed)
            if utterance.transcript is not None:
                self._place_typed(utterance, utterance.take, utterance.text)
            self._withdraw_draft()
        elif reply and reply.can_grow and self._now - reply.turn.asked_at <= self._config.typing.window_seconds:
            self._commands.append(do.Withdraw(reply.turn.id))
            with speaking(reply.turn.language):
                grown = self._reply_to(reply.said, [*reply.typed_texts, typed], self._now, self._now)
            self._commit(self._prepare(grown))
        else:
            if reply and (reply.turn.aloud or reply.question):
                self._interrupt()
            self._waiting.append(self._reply_to_typed(typed))

    def _place_typed(self, utterance: Utterance, take: int, transcript: str) -> None:
        said = utterance.with_earlier(self._request(utterance, transcript))
        for typed in utterance.typed_texts:
            if typed.after_words is None and typed.take <= take:
                typed.after_words = len(said.split())

    def _mute(self, on: bool) -> None:
        self._muted = on
        if on:
            self._stop_ringing()
            self._stop_dictating()
            self._drop_utterance()
            self._voice, self._window, self._invited = False, -math.inf, False
            if self._reply and self._reply.by_voice:
                self._interrupt()

    def _pushed(self) -> None:
        self._drop_utterance()
        if self._invited:
            self._hush()
        else:
            self._crowded = False  # Whoever pressed the key is about to talk.
            self._invite()

    # What has become due

    def _advance(self) -> None:
        self.deadline = math.inf
        if utterance := self._utterance:
            self._advance_utterance(utterance)
        if self._voice and not self._utterance:
            self._advance_utterance(self._begin_utterance())
        if (reply := self._reply) and reply.paused and not (self._addressed or self._awaits_the_value(reply)):
            reply.paused = False
            self._commands.append(do.Resume(reply.turn.id))
        if reply and reply.question and not self._may_be_addressed:
            patience = rules.SPOKEN_ANSWER if reply.question.played else rules.TYPED_ANSWER
            if self._reached(reply.question.ended_at + patience):
                self._settle_question(reply, None)
        if self._dictation_ends is not None and not self._addressed and self._reached(self._dictation_ends):
            self._stop_dictating(finish=True)
        if self._invited and not self._may_be_addressed and self._reached(self._window):
            self._invited = False
            self._commands.append(do.Chime("not_understood"))
        if not (self._reply or self._addressed or self._dictating) and (waiting := self._next_waiting()):
            self._commit(self._prepare(waiting))
        if (state := self._current_state()) != self.state:
            self.state = state
            self._commands.append(do.Show(state))
        if not state.is_in_conversation:  # The caller is forgotten, so no talk can be found to be theirs.
            self._crowded = False
            if self._utterance:
                self._utterance.may_follow_up = False

    def _next_waiting(self) -> ReplyState | None:
        if self._waiting:
            return self._waiting.popleft()
        for announcement in () if self._invited else self._announcements:
            if not (self._muted and announcement.must_be_heard):
                self._announcements.remove(announcement)
                return announcement
        return None

    def _expects_talk(self) -> bool:
        """Whether talk that begins now is meant for us, with no wake phrase."""
        if self._dictating:
            return False
        if (reply := self._reply) and reply.cut_short >= rules.INSIST_AFTER:
            return False
        # A written question waits for longer than the room can be taken to be talking to us.
        stale = reply and reply.question and self._now > reply.question.ended_at + rules.SPOKEN_ANSWER
        in_conversation = reply and reply.invites_more and not stale and (reply.question or not self._recording)
        return bool(in_conversation) or self._now < self._window or self._listen.mode == "open"

    def _begin_utterance(self) -> Utterance:
        reply, expected = self._reply if self._reply and self._reply.by_voice else None, self._expects_talk()
        may_stop = self._rules.local_transcriber and (self._ringing or reply)
        if self._dictating:
            addressing = Addressing.ADDRESSED if self._ringing else Addressing.IGNORED
        elif reply and self._speaking and not (self._config.voice.interruptible or self._ringing):
            addressing = Addressing.IGNORED
        elif self._crowded:
            addressing = Addressing.UNDECIDED
        elif expected or may_stop or (reply and reply.question and reply.question.played):
            addressing = Addressing.ADDRESSED
        else:
            addressing = Addressing.UNDECIDED if self._listen.mode == "wake" else Addressing.IGNORED
        if reply and addressing is Addressing.ADDRESSED:
            self._pause(reply)
        if addressing is not Addressing.IGNORED:
            self._commands.append(do.StartRecording())
        if addressing is Addressing.ADDRESSED:
            self._commands.append(do.Follow(self._talker if expected else Talker.OVERHEARD))
        self._utterance = Utterance(
            self._now,
            addressing,
            next(self._ids),
            invited=self._invited,
            overheard=not expected,
            may_follow_up=self._crowded and expected,
        )
        return self._utterance

    def _advance_utterance(self, utterance: Utterance) -> None:
        if utterance.addressing is Addressing.IGNORED:
            if self._quiet_for(utterance, utterance.gap):
                self._utterance = None
        elif utterance.addressing is Addressing.UNDECIDED:
            self._await_wake(utterance)
        else:
            self._await_end(utterance)

    def _await_wake(self, utterance: Utterance) -> None:
        if utterance.check is not None:
            return
        if utterance.asked:
            if not self._quiet_for(utterance, rules.PHRASE_GAP):
                return
            if not self._try_next_onset(utterance):
                self._drop_utterance()
                return
        utterance.opening_checked = self._reached(utterance.started + self._rules.opening)
        if utterance.opening_checked or self._quiet_for(utterance, rules.WORD_GAP):
            utterance.asked, utterance.check = True, next(self._ids)
            self._commands.append(do.CheckWake(utterance.check, utterance.may_follow_up))

    def _await_end(self, utterance: Utterance) -> None:
        if not utterance.closed and self._reached(utterance.started + self._listen.max_seconds):
            utterance.close(self._now)
        if not utterance.asked and self._quiet_for(utterance, self._rules.transcribe_after):
            utterance.asked = True
            self._commands.append(do.Transcribe(utterance.take))
        if transcript := utterance.transcript:
            with speaking(self._rules.language(transcript.language)):
                self._weigh_words(utterance, transcript)

    def _weigh_words(self, utterance: Utterance, transcript: Transcript) -> None:
        request = self._request(utterance, transcript.text)
        meaning = self._snapshot.meaning(utterance)
        patience = usual = self._listen.end_silence_seconds
        supplied = any(typed.take == utterance.take for typed in utterance.typed_texts)
        wordy = meaning in (Meaning.REQUEST, Meaning.ANSWER)
        needs_more = current().turn_cues.is_unfinished(request)
        # In a crowd, a request is easier to tell from other talk while it is part of the same utterance as the phrase.
        only_called = self._crowded and meaning is Meaning.NAME
        if only_called or (wordy and not supplied and (transcript.unfinished or needs_more)):
            patience = max(usual, self._listen.unfinished_silence_seconds)
        if meaning is Meaning.REQUEST:
            asking = self._reply and self._reply.question  # More words may yet make this an answer.
            draft_after = patience - usual if self._listen.speculate and not asking else patience
            if not self._draft and self._quiet_for(utterance, draft_after):
                self._draft = self._prepare(self._take_floor(utterance, request))
            if self._draft and patience == usual:
                patience = self._rules.end_silence(self._draft.enough_silence)
        if self._quiet_for(utterance, patience):
            self._conclude(utterance, meaning)
            if utterance.closed and self._voice and not self._dictating:  # Or endless talk would add to it for ever.
                self._ignore_the_rest(rules.TALK_GAP)

    def _with_phrase(self, utterance: Utterance, heard: Transcript) -> Transcript:
        """A short sentence in the place where the wake phrase was heard is that phrase, misheard."""
        phrase = self._listen.wake_phrase
        if not utterance.woken or self._request(utterance, heard.text) != heard.text:
            return heard
        for count, word in enumerate(heard.words[:-2], 1):
            if word.text.endswith((".", "?", "!")) and word.end <= self._rules.opening:
                return replace(heard, text=" ".join([f"{phrase}.", *heard.text.split()[count:]]))
        return heard

    def _request(self, utterance: Utterance, transcript: str) -> str:
        return wake_phrase.strip(transcript, self._listen.wake_phrase, known=utterance.woken)

    def _take_floor(self, utterance: Utterance, request: str) -> ReplyState:
        reply = self._reply
        if reply and reply.is_continued_by(utterance):
            utterance.earlier, utterance.typed_texts = reply.turn, reply.typed_texts + utterance.typed_texts
            self._commands.append(do.Withdraw(reply.turn.id))
            self._reply = None
        self._interrupt()
        said = utterance.with_earlier(request)
        return self._reply_to(said, utterance.typed_texts, utterance.quiet_since or self._now, utterance.transcribed_at)

    def _conclude(self, utterance: Utterance, meaning: Meaning) -> None:
        if meaning is Meaning.REQUEST and (draft := self._draft):
            named = utterance.woken or utterance.invited
            named = named or wake_phrase.opens(utterance.text, self._listen.wake_phrase)
            self._unnamed_turns = 0 if named else self._unnamed_turns + 1
            self._draft, utterance.typed_texts, draft.unprompted = None, [], utterance.overheard and not named
            if not utterance.closed:
                draft.value_may_come_until = draft.turn.asked_at + self._rules.silence_before_asking
            self._drop_utterance()
            if utterance.started >= self._ringing_since:
                self._stop_ringing()
            self._commit(draft)
            return
        self._drop_utterance()
        if meaning is Meaning.STOP:
            self._hush()
        elif meaning is Meaning.NAME:
            self._invite()
        elif reply := self._reply:
            self._go_on(reply, utterance, meaning)
        elif utterance.closed and utterance.invited:
            self._window = self._now  # The invitation lapses, with its chime.

    def _go_on(self, reply: ReplyState, utterance: Utterance, meaning: Meaning) -> None:
        heard = self._request(utterance, utterance.text)
        if meaning is Meaning.ANSWER:
            self._settle_question(reply, heard, spoken=True)
        elif reply.question and reply.question.ended_at <= self._now and not current().turn_cues.is_empty(heard):
            self._commands.append(do.Chime("not_understood"))  # It did not count, and they must answer again.

    def _current_state(self) -> State:
        if self._ringing:
            return State.RINGING
        if self._dictating and not self._reply:
            return State.DICTATING
        if self._addressed:
            return State.LISTENING
        if reply := self._reply:
            if reply.question and reply.question.ended_at <= self._now:
                return State.LISTENING
            return State.SPEAKING if self._speaking else State.THINKING
        if self._muted:
            return State.MUTED
        return State.LISTENING if self._may_be_addressed or not self._reached(self._window) else State.IDLE

    # Steps that several rules share

    def _reply_to(
        self, said: str, typed_texts: list[TypedText], asked_at: float, transcribed_at: float | None = None
    ) -> ReplyState:
        text = merge(said, typed_texts, self._config.typing.merge)
        aloud = bool(said) if self._aloud == "auto" else self._aloud
        if (switch := current().turn_cues.asks_for_voice(text)) is not None:
            text, aloud = say("speaking-again" if switch else "text-only"), switch
        tickets = tuple(typed.ticket for typed in typed_texts)
        verbatim = switch is not None
        turn = TurnRequest(next(self._ids), text, current(), aloud, asked_at, transcribed_at, verbatim, tickets, said)
        return ReplyState(turn, said, list(typed_texts), switch=switch, unprompted=turn.verbatim and not said)

    def _reply_to_typed(self, typed: TypedText) -> ReplyState:
        with speaking(self._rules.language(typed.language)):
            request = replace(typed, text=wake_phrase.strip_typed(typed.text, self._listen.wake_phrase))
            return self._reply_to("", [request], self._now)

    def _prepare(self, reply: ReplyState) -> ReplyState:
        if self._muted:
            reply.turn = replace(reply.turn, aloud=False)
        self._commands.append(do.Prepare(reply.turn))
        return reply

    def _commit(self, reply: ReplyState) -> None:
        self._reply = reply
        if not reply.must_be_heard:  # The user may be about to follow up.
            self._window, self._invited = -math.inf, False
        if reply.switch is not None:
            self._aloud = reply.switch
        self._commands.append(do.Commit(reply.turn.id))

    def _settle_question(
        self, reply: ReplyState, text: str | None, spoken: bool = False, tickets: tuple[int, ...] = ()
    ) -> None:
        reply.question = None
        self._commands.append(do.Answer(reply.turn.id, text, spoken, tickets))

    def _awaits_the_value(self, reply: ReplyState) -> bool:
        """Whether to hold back its question, as the user may only have paused: "set a timer ... for ten minutes"."""
        return reply.opens_by_asking_for_a_value and not self._reached(reply.value_may_come_until)

    def _pause(self, reply: ReplyState) -> None:
        reply.paused = True
        self._commands.append(do.Pause(reply.turn.id))

    def _withdraw_draft(self) -> None:
        if self._draft:
            self._commands.append(do.Withdraw(self._draft.turn.id))
            self._draft = None

    def _drop_utterance(self) -> None:
        """Drop the utterance. Text that was typed during it is still answered."""
        if utterance := self._utterance:
            self._withdraw_draft()
            self._waiting.extend(map(self._reply_to_typed, utterance.typed_texts))
            self._commands.append(do.DropRecording())
            self._utterance = None

    def _drop_addressed(self) -> None:
        if self._addressed:
            self._drop_utterance()

    def _drop_overheard(self) -> None:
        if self._addressed and self._utterance and self._utterance.overheard:
            self._drop_utterance()
            self._ignore_the_rest(rules.TALK_GAP)

    def _ignore_the_rest(self, gap: float) -> None:
        """Pay no heed to the talk under way, until it pauses for so long."""
        quiet_since = None if self._voice else self._now
        self._utterance = Utterance(self._now, Addressing.IGNORED, next(self._ids), gap=gap, quiet_since=quiet_since)

    def _interrupt(self, dismissed: bool = False) -> None:
        reply, self._reply = self._reply, None
        if reply and reply.must_be_heard and not dismissed:
            self._commands.append(do.Postpone(reply.turn.id))
            again = replace(reply.turn, id=next(self._ids))
            self._announcements.appendleft(
                ReplyState(again, unprompted=True, must_be_heard=True, cut_short=reply.cut_short + 1)
            )
        elif reply:
            self._commands.append(do.Interrupt(reply.turn.id))

    def _hush(self) -> None:
        self._interrupt(dismissed=True)
        self._stop_ringing()
        self._window, self._invited = -math.inf, False

    def _stop_ringing(self) -> None:
        if self._ringing:
            self._ringing_since = math.inf
            self._commands.append(do.StopRinging())
            self._drop_overheard()

    def _start_dictating(self, by_hotkey: bool) -> None:
        self._dictation_began, self._dictation_ends = self._now, self._now + rules.DICTATION_SILENCE
        self._window, self._invited = -math.inf, False
        self._drop_utterance()
        if by_hotkey:
            self._interrupt()
        self._commands.append(do.Chime("listening"))

    def _stop_dictating(self, finish: bool = False) -> None:
        """End dictation. Talk under way is dropped up to its end, or it would be taken for a request."""
        if self._dictating:
            self._dictation_ends, talking = None, self._voice or self._utterance
            self._drop_utterance()
            self._commands += [do.StopDictating(finish), do.Chime("not_understood")]
            if self._reply:
                self._reply.unprompted = True
            if talking:
                all_talk_counts = self._listen.mode == "open"
                self._ignore_the_rest(self._listen.unfinished_silence_seconds if all_talk_counts else rules.TALK_GAP)

    def _invite(self) -> None:
        self._interrupt()
        self._window, self._invited, self._unnamed_turns = self._now + rules.INVITATION, True, 0
        self._commands.append(do.Chime("listening"))

    @property
    def _snapshot(self) -> FloorSnapshot:
        going_on = self._ringing, self._dictating, self._capped, self._working, self._crowded
        return FloorSnapshot(self._now, self._listen.wake_phrase, self._reply, *going_on)

    @property
    def _talker(self) -> Talker:
        """Of talk that is expected."""
        return Talker.ANYONE if self._listen.mode == "open" else Talker.CALLING if self._invited else Talker.UNNAMED

    @property
    def _ringing(self) -> bool:
        return self._ringing_since <= self._now

    @property
    def _dictating(self) -> bool:
        return self._dictation_ends is not None

    @property
    def _addressed(self) -> bool:
        return self._utterance is not None and self._utterance.addressing is Addressing.ADDRESSED

    @property
    def _may_be_addressed(self) -> bool:
        """Also while talk in a crowd, which began in time, is compared with the caller's voice."""
        utterance = self._utterance
        undecided = utterance is not None and utterance.addressing is Addressing.UNDECIDED and utterance.may_follow_up
        return self._addressed or undecided

    @property
    def _speaking(self) -> bool:
        if not (reply := self._reply) or (reply.question and reply.question.ended_at <= self._now):
            return False
        return reply.turn.aloud and reply.sounded_at <= self._now

    @property
    def _capped(self) -> bool:
        """Whether too many turns have gone without the wake phrase. A television must not keep a conversation going."""
        return self._listen.mode != "open" and self._unnamed_turns >= self._listen.max_follow_ups

    def _quiet_for(self, utterance: Utterance, seconds: float) -> bool:
        return utterance.closed or (
            utterance.quiet_since is not None and self._reached(utterance.quiet_since + seconds)
        )

    def _reached(self, moment: float) -> bool:
        if self._now < moment:
            self.deadline = min(self.deadline, moment)
        return self._now >= moment
