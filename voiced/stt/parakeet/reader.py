"""Reads one stretch of talk as it grows.

Each pass encodes only the latest frames again. In long talk, words that are well behind the speaker are *settled*, and
later passes begin a little before the last of them.
"""

from dataclasses import dataclass, field, replace
from itertools import pairwise
from statistics import median

from onnxruntime import RunOptions

from voiced.common.samples import RATE, Samples, rms
from voiced.stt.parakeet.decoder import Decoder, Token, grouped
from voiced.stt.parakeet.encoder import LONGEST, NOTHING, STEP, Encoder, Encoding
from voiced.stt.parakeet.names import Names

CONTEXT, KEEP, SETTLE_AFTER, WHILE_TALKING, AT_A_PAUSE = (
    round(seconds * RATE / STEP) for seconds in (2.5, 3, 14, 4, 0.85)
)
"""Frames: of settled sound that a pass hears; that stay unsettled; that call for a cut; and that are encoded again."""
SKIPPED, WORD_END = 14, 3
"""Frames: of talk with no word, which cannot be right; and of sound after a word's last token."""
AS_LOUD = 0.7


@dataclass(frozen=True)
class Reading:
    """All frames count from the start of the talk, apart from those of the encoding and its tokens."""

    settled: list[Token] = field(default_factory=list)
    cut: int = 0
    """Where the settled words end."""
    rest: list[Token] = field(default_factory=list)
    encoding: Encoding = NOTHING
    decoded: list[Token] = field(default_factory=list)

    @property
    def start(self) -> int:
        """The encoding's first frame."""
        return max(0, self.cut - CONTEXT)

    @property
    def end(self) -> int:
        return self.start + len(self.encoding.frames)

    @property
    def tokens(self) -> list[Token]:
        return self.settled + self.rest


@dataclass(frozen=True)
class Reader:
    """Its methods block. Setting the options' `terminate` makes them raise."""

    encoder: Encoder
    decoder: Decoder
    names: Names | None = None
    options: RunOptions | None = None

    def go_on(self, earlier: Reading, audio: Samples) -> Reading:
        """While the user talks."""
        if len(earlier.encoding.frames) > SETTLE_AFTER:
            earlier = self._settled(earlier, audio)
        return self._read(earlier, audio, keep=len(audio) // STEP - earlier.start - WHILE_TALKING)

    def finish(self, earlier: Reading, audio: Samples) -> Reading:
        """With the user's names mended."""
        while len(audio) - earlier.start * STEP > LONGEST:
            earlier = self._settled(self._read(earlier, audio, keep=0), audio)
        reading = self._read(earlier, audio, keep := len(earlier.encoding.frames) - AT_A_PAUSE)
        # Both sides of the seam may have the same word.
        if keep > 0 and (not reading.rest or _doubled(reading.rest) > _doubled(earlier.rest)):
            reading = self._read(earlier, audio, keep=0)
        return self._filled(self._mended(reading), audio)

    def _read(self, earlier: Reading, audio: Samples, keep: int) -> Reading:
        encoding = self.encoder.encode(audio[earlier.start * STEP :][:LONGEST], earlier.encoding, keep, self.options)
        decoded = self.decoder.decode(encoding.frames, [token for token in earlier.decoded if token.frame < keep][:-1])
        return replace(earlier, rest=_after_the_cut(decoded, earlier), encoding=encoding, decoded=decoded)

    def _mended(self, reading: Reading) -> Reading:
        if not self.names or (sure := self.names.sure_opening(reading.decoded)) is None:
            return reading
        leaning = _after_the_cut(self.decoder.decode(reading.encoding.frames, sure, self.names), reading)
        return replace(reading, rest=self.names.mended(reading.rest, leaning))

    def _filled(self, reading: Reading, audio: Samples) -> Reading:
        """Now and then it passes over a whole sentence. A long stretch that is as loud as the words is read alone."""
        sounded = [token.frame for token in reading.rest if token.is_sounded]
        words = [rms(audio[frame * STEP :][:STEP]) for frame in sounded if frame * STEP < len(audio)]
        tokens = reading.rest
        for start, end in pairwise([reading.cut, *sounded, reading.end]) if words else ():
            gap = audio[(start := start + WORD_END) * STEP : end * STEP]
            if end - start >= SKIPPED and rms(gap) >= AS_LOUD * median(words):
                found = self.decoder.decode(self.encoder.encode(gap, options=self.options).frames)
                place = sum(token.frame < start or (token.frame < end and not token.is_sounded) for token in tokens)
                tokens = [*tokens[:place], *(one._replace(frame=one.frame + start) for one in found), *tokens[place:]]
        return replace(reading, rest=tokens)

    def _settled(self, reading: Reading, audio: Samples) -> Reading:
        """The cut is in the longest gap of the later half, where another pass is surest to agree on the words."""
        words, latest = list(grouped(self._filled(self._mended(reading), audio).rest)), reading.end - KEEP
        ends = [reading.cut, *(max(one.frame for one in word if one.is_sounded or one is word[0]) for word in words)]
        gaps = zip(ends, [*(min(word[0].frame, latest) for word in words), latest], strict=True)
        late = [(end, start) for end, start in gaps if start > (reading.cut + latest) // 2]
        end, start = max(late, key=lambda gap: gap[1] - gap[0])
        cut = max((end + start + 1) // 2, start - CONTEXT)
        return Reading(reading.settled + [token for word in words if word[0].frame < cut for token in word], cut)


def _after_the_cut(tokens: list[Token], reading: Reading) -> list[Token]:
    placed = [token._replace(frame=token.frame + reading.start) for token in tokens]
    return [token for word in grouped(placed) if word[0].frame >= reading.cut for token in word]


def _doubled(tokens: list[Token]) -> int:
    words = ("".join(token.text for token in word if token.is_sounded).strip().lower() for word in grouped(tokens))
    return sum(first == second for first, second in pairwise(words))
