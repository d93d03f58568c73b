"""The floor on a virtual clock, in a world that obeys its commands and takes a fixed time over each."""

import heapq
import itertools
import math
from dataclasses import dataclass

from voiced import Transcript
from voiced.config import Config
from voiced.turn_taking import commands as do
from voiced.turn_taking import signals
from voiced.turn_taking.floor import Floor
from voiced.turn_taking.rules import Rules

DIP = 0.06
CHECKING, TRANSCRIBING, ANSWERING, REPLYING = 0.15, 0.2, 0.35, 4


@dataclass
class Answer:
    turn: do.TurnRequest
    prepared: float
    committed: float | None = None
    ending: type | None = None
    ended: float | None = None
    paused: bool = False
    played: float = 0
    waits: bool = False


class Scene:
    def __init__(self, mode="open", local=True, listen=None, **sections):
        self.config = Config.model_validate({"listen": {"mode": mode, **(listen or {})}, **sections})
        self.floor = Floor(Rules(self.config, local))
        self.now = 0.0
        self.log = []
        self.answers = {}
        self.transcriber = Transcript.of
        self.is_caller = False
        """Whether talk is found to be in the caller's voice."""
        self.transcribed = []
        """Every recording that the transcriber was given."""
        self._recording = None
        self._saying = ""
        self._due, self._order = [], itertools.count()

    def say(self, words, seconds=1.5, then=0.0):
        """Talk, and return `then` seconds after the last word, or as soon as the quiet is noticed."""
        self.begin(words)
        self.wait(seconds)
        self.end()
        self.wait(max(0, then - DIP))

    def begin(self, words):
        self._saying = words
        if self._recording is not None:
            self._recording.append(words)
        self.send(signals.SpeechStarted())

    def end(self):
        self.wait(DIP)
        self._saying = ""
        self.send(signals.SpeechPaused(self.now - DIP))

    def type(self, text, saw_question=True):
        self.send(signals.Typed(text, ticket := next(self._order), saw_question))
        return ticket

    def question(self, yes_or_no=True, seconds=2, played=True, restartable=False):
        """The reply under way asks something, which takes this long to say."""
        answer = self.turns[-1]
        answer.waits = True
        self.send(signals.ReplyActed(answer.turn.id))
        self.send(signals.QuestionBegan(answer.turn.id, yes_or_no, restartable))
        self._send_after(seconds, signals.QuestionEnded(answer.turn.id, played and answer.turn.aloud))

    def wait(self, seconds):
        until = self.now + seconds
        while (moment := min(self._due[0][0] if self._due else math.inf, self.floor.deadline)) <= until:
            self.now = moment
            if moment == self.floor.deadline:
                self.send(signals.Tick())
            else:
                heapq.heappop(self._due)[2]()
        self.now = until

    def send(self, signal):
        for command in self.floor.handle(signal, self.now):
            self.log.append((self.now, command))
            self._obey(command)
        assert self.floor.deadline > self.now

    def commands(self, kind):
        return [command for _, command in self.log if isinstance(command, kind)]

    @property
    def turns(self):
        """Those that were committed, and not taken back."""
        return [a for a in self.answers.values() if a.committed is not None and a.ending is not do.Withdraw]

    @property
    def requests(self):
        return [answer.turn.text for answer in self.turns]

    @property
    def chimes(self):
        return [chime.kind for chime in self.commands(do.Chime)]

    def _obey(self, command):
        heard = " ".join(self._recording or []).strip()
        match command:
            case do.StartRecording():
                self._recording = [self._saying]
            case do.DropRecording():
                self._recording = None
            case do.Skip():
                self._recording = [self._saying]
            case do.CheckWake(check, or_caller):
                woken = heard.lower().startswith("jarvis")
                self._send_after(CHECKING, signals.WakeChecked(check, woken, or_caller and self.is_caller))
            case do.Transcribe(take):
                self.transcribed.append(heard)
                self._send_after(TRANSCRIBING, signals.Transcribed(take, self.transcriber(heard)))
            case do.Prepare(turn):
                self.answers[turn.id] = Answer(turn, self.now)
            case do.Commit(turn):
                assert all(answer.ending for answer in self.turns), "two replies at once"
                answer = self._open(turn)
                answer.committed = self.now
                self._after(max(0, answer.prepared + ANSWERING - self.now), lambda: self._play(answer))
            case do.Pause(turn) | do.Resume(turn):
                self._open(turn).paused = isinstance(command, do.Pause)
            case do.Answer(turn):
                self._open(turn).waits = False
            case do.Finish(turn) | do.Interrupt(turn) | do.Postpone(turn) | do.Withdraw(turn):
                answer = self._open(turn)
                answer.ending, answer.ended = type(command), self.now

    def _open(self, turn):
        assert not self.answers[turn].ending, "a command for a reply that is over"
        return self.answers[turn]

    def _play(self, answer):
        if answer.ending:
            return
        self._after(0.05, lambda: self._play(answer))
        if not (answer.paused and answer.turn.aloud) and not answer.waits:
            if not answer.played:
                self.send(signals.ReplySounded(answer.turn.id))
            answer.played += 0.05
            if answer.played >= REPLYING:
                self.send(signals.ReplyEnded(answer.turn.id))

    def _send_after(self, seconds, signal):
        self._after(seconds, lambda: self.send(signal))

    def _after(self, seconds, action):
        heapq.heappush(self._due, (self.now + seconds, next(self._order), action))
