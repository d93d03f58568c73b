"""Takes a request apart: a withdrawal, a correction in mid-sentence, or several requests in one."""

import re
from dataclasses import replace
from typing import NamedTuple

from voiced import parse
from voiced.intents.arguments import is_within_a_time, qualifiers
from voiced.intents.asides import Asides, is_plainer
from voiced.intents.candidates import Candidate, Source
from voiced.intents.chooser import Chooser
from voiced.intents.intent import LastCall
from voiced.intents.knowledge import Knowledge
from voiced.intents.policy import LIKELY, Decision
from voiced.language import current
from voiced.language.wording import Wording

MOST_JOINTS = 6
LONGEST_SLIP = 4
"""Words that a correction in mid-sentence can take back."""


class Parts(NamedTuple):
    candidates: list[Candidate]
    """One for each clause, in order."""
    rest: str = ""
    """An order that follows them, which no tool takes."""
    is_one_sentence: bool = False


class Clauses:
    """The search for one request's clauses. Each is handed to the chooser."""

    def __init__(self, knowledge: Knowledge, chooser: Chooser, model_has_tools: bool) -> None:
        self._knowledge = knowledge
        self._specs, self._follow_ups, self._requests = knowledge.specs, knowledge.follow_ups, current().requests
        self._chooser, self._by_sentence, self._model_has_tools = chooser, chooser.by_sentence, model_has_tools

    def is_withdrawn(self, text: str, last: LastCall | None) -> bool:
        """Whether it is a request that ends in "never mind"."""
        withdrawn = self._requests.WITHDRAWN.search(tidy := self._requests.tidied(text))
        return bool(withdrawn and self._single(tidy[: withdrawn.start()], last))

    def read(self, text: str, last: LastCall | None) -> Parts | None:
        if last and (dated := self._follow_ups.with_its_time(text, last)) and (parts := self._read(dated[0], last)):
            texts = [words for one in parts.candidates for words in self._follow_ups.texts(one)]
            if not any(dated[1] in words for words in texts):  # In a note, "that day" stays as it was said.
                return parts
        return self._read(text, last)

    def _read(self, text: str, last: LastCall | None) -> Parts | None:
        tidy, exact = self._requests.tidied(text), self._chooser.exact
        # In fluent speech, a word that comes twice is meant.
        first, second = (tidy, text) if self._requests.HESITATION.search(text) else (text, tidy)
        swapped = exact(tidy, last) if last and self._requests.swap(tidy) else None
        found = swapped or self._corrected(tidy, last) or exact(first, last) or exact(second, last)
        if found and not self._swallows_a_request(tidy, found):
            return Parts([found], is_one_sentence=True)
        if several := self._several(tidy, last):
            return several
        if self._requests.is_only_a_lead(tidy.partition(",")[0]):
            tidy = tidy.partition(",")[2].strip()
        asides = Asides(tidy, self._knowledge, self._single)
        if found := asides.drawn_on():
            return Parts([found])
        found, alone = self._chooser.by_meaning(tidy, last), asides.left_out(last)
        if alone and (not found or found.unexplained or (alone.tool == found.tool and is_plainer(alone, found))):
            found = alone
        return Parts([found]) if (found := found or self._without_a_qualifier(tidy, last)) else None

    def _without_a_qualifier(self, text: str, last: LastCall | None) -> Candidate | None:
        """A change that is plain once a time or a condition is set aside. That can then be named as the obstacle."""
        if self._model_has_tools:
            return None
        wording = Wording.of(text)
        for start, end, kind in qualifiers(wording):
            if kind in ("time", "condition") and (start == 0) != (end == len(wording.words)):
                rest = self._requests.without_lead(wording.without([(start, end)]))
                found = self._single(rest, last) if kind == "condition" else self._chooser.exact(rest, last)
                if found and not (self._specs[found.tool].read_only or found.unexplained):
                    return replace(found, unused=(*found.unused, wording.written(start, end)))
        return None

    def _swallows_a_request(self, text: str, whole: Candidate) -> bool:
        """Whether its free text runs across a joint, as in "add a minute to the timer, then add eggs to the list"."""
        for joint in [*self._requests.JOINT.finditer(text)][:MOST_JOINTS] if self._follow_ups.texts(whole) else ():
            head = self._by_sentence(text[: joint.start()])
            if head and head.tool != whole.tool and self._by_sentence(text[joint.end() :]):
                return True
        return False

    def _single(self, text: str, last: LastCall | None) -> Candidate | None:
        return self._corrected(text, last) or self._chooser.exact(text, last) or self._chooser.by_meaning(text, last)

    def _corrected(self, text: str, last: LastCall | None) -> Candidate | None:
        """As in "15, no wait, 20 minutes", or a false start."""
        if not (marks := [*self._requests.CORRECTION.finditer(text)] or [*self._requests.BREAK.finditer(text)]):
            return None
        before, after = text[: marks[-1].start()], text[marks[-1].end() :]
        if marks[-1].re is self._requests.BREAK:
            return _as_corrected(self._by_sentence(f"{before} {after}") or self._by_sentence(after))
        if (restarted := _restarted(before, after)) and (found := self._by_sentence(restarted)):
            return _as_corrected(found)
        whole = self._by_sentence(text) or self._by_sentence(f"{before} {after}")
        if whole and self._is_dictated(marks[-1][0], after, whole):
            return whole
        if again := self._by_sentence(after):
            return _as_corrected(again)
        if amended := self._amended(self._corrected(before, last) or self._chooser.exact(before, last), after):
            return _as_corrected(amended)
        words = before.split()
        for kept in range(len(words) - 1, max(0, len(words) - 1 - LONGEST_SLIP), -1):
            like_for_like = parse.number(after.split()[0]) is None or parse.number(words[kept].strip(",")) is not None
            whole_again, seam = " ".join([*words[:kept], after]), len(" ".join(words[:kept]))
            leaves_half_a_time = is_within_a_time(" ".join(words), seam) and not is_within_a_time(whole_again, seam)
            if like_for_like and not leaves_half_a_time and (mended := self._by_sentence(whole_again)):
                return _as_corrected(mended)
        return _as_corrected(self._amended(self._chooser.by_meaning(before, last), after))

    def _is_dictated(self, mark: str, rest: str, whole: Candidate) -> bool:
        """Whether a mark of correction is only a word of the call's free text, as "sorry" may be in a note."""
        following, texts = rest.split()[0].rstrip(".!?"), self._follow_ups.texts(whole)
        cuts = (text.partition(seam + following) for seam in (mark, " ") for text in texts)
        before, found, more = next((cut for cut in cuts if cut[1]), ("", "", ""))
        if not found or len(current().basics.plain(mark).split()) > 1:  # "No wait" and "I mean" have no other use.
            return False
        after = following + more
        if self._requests.SET_OFF.search(mark) and (len(before.split()) < LONGEST_SLIP or self._by_sentence(after)):
            return False
        call = LastCall(whole.tool, whole.arguments)
        changed = self._follow_ups.changed(call, after)  # Such as a new time for a reminder.
        return not changed or self._follow_ups.takes_any_words(changed, call)

    def _amended(self, old: Candidate | None, words: str) -> Candidate | None:
        new = old and self._follow_ups.changed(LastCall(old.tool, old.arguments), words.strip(" .!?"), mending=True)
        return replace(old, arguments=new.arguments) if old and new else None

    def _several(self, text: str, last: LastCall | None) -> Parts | None:
        """As in "set a timer and add eggs to the list". A later part may follow on from the one before it."""
        requests = self._requests
        slips = {place for mark in requests.CORRECTION.finditer(text) for place in range(*mark.span())}
        joints = (joint for joint in requests.JOINT.finditer(text) if joint.start() not in slips)
        for joint in [joint for joint in joints if not _is_part_of_a_time(text, joint)][:MOST_JOINTS]:
            head, rest = text[: joint.start()], text[joint.end() :]
            if requests.gives_a_reason(rest):
                continue
            if _is_a_qualifier(head) or (_is_a_qualifier(rest) and not requests.adds_another(joint[0])):
                continue
            first = self._single(head, last) if len(head.split()) > 1 and not requests.is_refusal(head) else None
            if not first or not self._stands_alone(first):
                continue
            if parts := self._joined(first, head, joint[0], rest):
                if parts.candidates[1:] and requests.THEN.search(joint[0]):
                    parts.candidates[1] = replace(parts.candidates[1], waits=True)
                return parts
        return None

    def _joined(self, first: Candidate, head: str, joint: str, rest: str) -> Parts | None:
        """The first clause, which is `head`, with whatever the words after its joint ask for."""
        requests, chooser = self._requests, self._chooser
        just_made = LastCall(first.tool, first.arguments)
        is_joined = current().basics.plain(joint) or any(mood for _, mood in current().moods.clauses(rest))
        if (then := chooser.exact(rest, just_made)) and (is_joined or not self._specs[then.tool].read_only):
            is_a_reason = then.tool == first.tool and current().moods.mood(head) == "remark"  # "We're out of X".
            return Parts([then] if is_a_reason and then.source is Source.PRONOUN else [first, then])
        if later := self._several(rest, just_made):
            return later._replace(candidates=[first, *later.candidates])
        is_a_request = requests.is_order(rest) or requests.is_question(rest) or len(rest.split()) > 3
        then = chooser.by_meaning(rest, None) if is_a_request else None
        if then and then.tool != first.tool:
            return Parts([first, then])
        if not (then or self._model_has_tools) and requests.is_order(rest):
            return Parts([first], rest)
        by_sentence = self._by_sentence(head) and (requests.adds_another(joint) or requests.THEN.search(joint))
        another = self._follow_ups.repeated(just_made, rest.strip(" .!?")) if by_sentence else None
        if another and not (another.doubtful and (self._model_has_tools or requests.is_order(rest))):
            return Parts([first, another])
        return None

    def _stands_alone(self, head: Candidate) -> bool:
        """Whether the words before a joint are plainly a whole request, as they would be if its tool were harmless."""
        spec = self._specs[head.tool]
        clear = self._chooser.decide(replace(head, verbatim=head.chance > (1 + LIKELY) / 2)) is Decision.RUN
        return (clear or head.chance == 1) and not spec.signature.missing(head.arguments)


def _restarted(before: str, after: str) -> str | None:
    """A correction that goes back and says two words again replaces all from there: "to ring Al, no, to ring Bo"."""
    place = f" {before.lower()} ".rfind(f" {' '.join(after.lower().split()[:2])} ")
    return before[:place] + after if place >= 0 and after.split()[1:] else None


def _is_part_of_a_time(text: str, joint: re.Match[str]) -> bool:
    """The "one" of "five minutes and one for ten" is another timer, and no second."""
    return is_within_a_time(text, joint.start()) and not _opens_with_another(text[joint.end() :])


def _opens_with_another(words: str) -> bool:
    opening = " ".join(words.split()[:2])
    return opening.split()[0].lower() in current().words["stand_ins"] and bool(
        current().requests.with_kind(opening, "")
    )


def _is_a_qualifier(words: str) -> bool:
    """As "in twenty minutes" is. It limits the clause beside it, and is no request of its own."""
    wording = Wording.of(f"x, {Wording.of(words).core}")
    return any((found.start, found.end) == (1, len(wording.words)) for found in qualifiers(wording))


def _as_corrected(candidate: Candidate | None) -> Candidate | None:
    return candidate and replace(candidate, why=f"corrected; {candidate.why}", verbatim=False)
