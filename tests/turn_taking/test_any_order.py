"""Every signal, in any order. A witness who knows only what was said and played judges what the floor then does."""

import math

from hypothesis import settings
from hypothesis import strategies as st
from hypothesis.stateful import RuleBasedStateMachine, initialize, invariant, precondition, rule
from support.scene import Scene

from voiced.languages.en import basics as english
from voiced.languages.en import turn_cues
from voiced.turn_taking import commands as do
from voiced.turn_taking import rules, signals

WORDS = st.sampled_from(
    [
        *("", "Mm-hm.", "Pass the salt.", "Pass the salt.", "Take me to", "Jarvis.", "Jarvis, what is this?"),
        *("Stop.", "Cancel that.", "No.", "Yes.", "Okay.", "Snooze.", "Text only.", "End dictation."),
    ]
)
WAITS = st.sampled_from([0, 0.05, 0.15, 0.3, 0.5, 1, 2.5, 7, 12])


class Witness(Scene):
    """It checks each command as it is given."""

    def __init__(self, *arguments, **sections):
        super().__init__(*arguments, **sections)
        self.invited_until = -math.inf
        """The latest that talk with no wake phrase could be for us."""
        self.dictating, self.questions, self.last_signal = False, {}, None
        self._began, self._heard, self.failed = None, "", False

    def send(self, signal):
        self.last_signal = signal
        match signal:
            case signals.Pushed() if not self.dictating:
                self._invite(rules.INVITATION)
            case signals.Dictating(on=True):
                self.dictating = True
            case signals.QuestionBegan(turn):
                self.questions[turn] = math.inf
            case signals.QuestionEnded(turn, played=True):
                self.questions[turn] = self.now
        try:
            super().send(signal)
        except AssertionError:
            self.failed = True
            raise

    def _invite(self, seconds):
        self.invited_until = max(self.invited_until, self.now + seconds)

    def _in_conversation(self):
        return any(
            answer.ending is None and answer.prompted and (answer.turn.aloud or answer.turn.transcript)
            for answer in self.turns
        )

    def _obey(self, command):
        heard = self._heard = " ".join(self._recording) if self._recording else self._heard
        match command:
            case do.StartRecording():
                self._began = self.now
                self._welcome = self.config.listen.mode == "open" or self.now <= self.invited_until
                self._welcome = self._welcome or self._in_conversation()
            case do.Follow(woken=False) if not (self._rules_local or self._welcome or self.dictating):
                assert self.questions.get(self.turns[-1].turn.id, math.inf) <= self.now, "overheard talk was sent"
            case do.Chime("listening") if not self.dictating:
                self._invite(rules.INVITATION)
            case do.Prepare(turn) if turn.transcript:
                assert self._welcome or "Jarvis" in heard or turn_cues.is_snooze(turn.transcript), "overheard"
                assert not self.dictating or "Snooze" in turn.transcript, "dictation reached the model"
            case do.StopDictating():
                self.dictating = False
            case do.Answer(turn, text, spoken) if english.is_yes(text or ""):
                played = self.questions[turn] <= (self._began if spoken else self.now)
                assert played or (not spoken and self.last_signal.saw_question), "a yes to a question nobody knew"
            case do.Interrupt(turn) if self.answers[turn].turn.text == "Tea.":
                assert self._is_a_dismissal(heard), "an announcement was lost"
            case do.Finish(turn) if self.answers[turn].turn.text == "Tea.":
                assert self.answers[turn].turn.aloud, "an announcement ended unheard"
            case do.Finish(turn) if self._in_conversation():
                self._invite(self.config.listen.follow_up_seconds)
        super()._obey(command)
        if isinstance(command, do.Prepare):
            turn = command.turn
            uninvited_snooze = turn.transcript and not (self._welcome or "Jarvis" in heard)
            self.answers[turn.id].prompted = bool(turn.transcript or not turn.verbatim) and not uninvited_snooze

    def _is_a_dismissal(self, heard):
        signal = self.last_signal
        said = signal.text if isinstance(signal, signals.Typed) else heard
        return isinstance(signal, signals.Hushed | signals.Retract) or "Stop" in said or "Cancel" in said

    @property
    def _rules_local(self):
        return self.floor._rules.local_transcriber


class AnyOrder(RuleBasedStateMachine):
    @initialize(
        mode=st.sampled_from(["wake", "wake", "push", "open"]),
        local=st.booleans(),
        speculate=st.booleans(),
        interruptible=st.sampled_from([True, True, False]),
        auto_speak=st.sampled_from(["auto", "auto", True, False]),
    )
    def begin(self, mode, local, speculate, interruptible, auto_speak):
        voice = {"interruptible": interruptible, "auto_speak": auto_speak}
        self.scene = Witness(mode, local, listen={"speculate": speculate, "max_seconds": 5}, voice=voice)
        self.talking = self.muted = False
        self.tickets, self.retracted = [], set()

    @rule(words=WORDS, seconds=WAITS)
    def begin_or_stop_talking(self, words, seconds):
        self.scene.end() if self.talking else self.scene.begin(words)
        self.talking = not self.talking
        self.scene.wait(seconds)

    @precondition(lambda self: not self.talking)
    @rule(words=WORDS, length=st.sampled_from([0.3, 1.5]), then=WAITS)
    def say(self, words, length, then):
        self.scene.say(words, length, then)

    @rule(words=WORDS, saw_question=st.booleans(), then=WAITS)
    def type(self, words, saw_question, then):
        self.tickets.append(self.scene.type(words or "Hello.", saw_question))
        self.scene.wait(then)

    @rule(once=st.booleans(), then=WAITS)
    def announce(self, once, then):
        self.tickets.append(-1 - len(self.tickets))
        self.scene.send(signals.Announce("Shall I?" if once else "Tea.", self.tickets[-1], once))
        self.scene.wait(then)

    @precondition(lambda self: self.tickets and self.tickets[-1] < 0)
    @rule()
    def retract(self):
        self.retracted.add(self.tickets[-1])
        self.scene.send(signals.Retract(self.tickets[-1]))

    @precondition(lambda self: any(not (a.ending or a.waits) and a.turn.text != "Tea." for a in self.scene.turns[-1:]))
    @rule(yes_or_no=st.booleans(), played=st.booleans(), restartable=st.booleans(), then=WAITS)
    def ask_a_question(self, yes_or_no, played, restartable, then):
        self.scene.question(yes_or_no, 0.5, played, restartable)
        self.scene.wait(then)

    @rule(kind=st.sampled_from([signals.Ringing, signals.Dictating, signals.Working]), on=st.booleans(), then=WAITS)
    def switch(self, kind, on, then):
        self.scene.send(kind(on))
        self.scene.wait(then)

    @rule(signal=st.sampled_from([signals.Dictating(True, by_hotkey=True), signals.Dictated()]), then=WAITS)
    def dictate(self, signal, then):
        self.scene.send(signal)
        self.scene.wait(then)

    @rule(signal=st.sampled_from([signals.Crowded(), signals.Stranger(), signals.NearerSpeech()]), then=WAITS)
    def others_talk(self, signal, then):
        if self.scene.config.listen.mode != "open":
            self.scene.send(signal)
        self.scene.wait(then)

    @rule(signal=st.sampled_from([signals.Pushed(), signals.Pushed(), signals.Hushed(), signals.Tick()]), then=WAITS)
    def press(self, signal, then):
        self.scene.send(signal)
        self.scene.wait(then)

    @rule()
    def mute_or_unmute(self):
        self.muted = not self.muted
        self.scene.send(signals.Muted(self.muted))

    @invariant()
    def muted_is_silent(self):
        if self.muted:
            assert self.scene.floor.state != "speaking"
            assert not any(answer.turn.aloud and not answer.ending for answer in self.scene.answers.values())

    def teardown(self):
        """Left alone, it returns to idle, and has answered each client once."""
        if not hasattr(self, "scene") or self.scene.failed:
            return
        scene = self.scene
        if self.talking:
            scene.end()
        scene.send(signals.Ringing(False))
        scene.send(signals.Muted(False))
        scene.wait(250)
        assert scene.floor.state == "idle"
        assert all(answer.ending for answer in scene.answers.values())
        owners = [*(a.turn for a in scene.turns if a.ending is not do.Postpone), *scene.commands(do.Answer)]
        settled = [ticket for owner in owners for ticket in owner.tickets]
        settled += [command.ticket for command in scene.commands(do.ShowQuestion)]
        assert sorted({*settled, *self.retracted}) == sorted(self.tickets)
        assert len(settled) == len(set(settled))


TestAnyOrder = AnyOrder.TestCase
TestAnyOrder.settings = settings(derandomize=True, deadline=None, max_examples=400, stateful_step_count=30)
