# What voiced says about routines and agents' tasks.

## Any work in the background. $job is `the-routine` or `the-task`.

nothing-under-way = Es läuft gerade nichts.
more-under-way = { $count ->
    [one] Eine weitere läuft noch.
   *[other] { $count } weitere laufen noch.
}
nothing-to-cancel = Es läuft gerade nichts, also gibt es nichts abzubrechen.
confirm-cancel-job = Soll ich { $job } abbrechen?
job-goes-on = Okay, sie läuft weiter.
job-just-ended = Sie ist gerade zu Ende gegangen.
job-cancelled = Ich habe { $job } abgebrochen.
nothing-paused = Es ist nichts angehalten.

## How a routine is going. A $label is a step's own.

the-routine = die Routine „{ $title }“
routine-under-way = Die Routine „{ $title }“ läuft. Ich sage Bescheid, wenn sie fertig ist.
routine-running = Die Routine „{ $title }“ ist bei Schritt { $step } von { $steps }: { $doing }.
routine-paused =
    Die Routine „{ $title }“ wartet bei Schritt { $step } von { $steps } auf eine Antwort. Sag „Routine fortsetzen“ oder „Routine abbrechen“.
routine-failed = Die Routine „{ $title }“ ist bei Schritt { $step } stehen geblieben: { $label }.
routine-cancelled = Die Routine „{ $title }“ wurde abgebrochen.
routine-done = Die Routine „{ $title }“ ist fertig.
leaving-out-step = „{ $label }“ wird ausgelassen
repairing-step = „{ $label }“ wird repariert
correcting-step = „{ $label }“ wird korrigiert

## Starting a routine.

routine-not-running = Die Routine „{ $title }“ läuft nicht.
routine-already-running = Die Routine „{ $title }“ läuft schon.
routine-begins-after = Danach kann sie neu beginnen.
too-many-routines = Mehr Routinen gleichzeitig gehen nicht, die Grenze liegt bei { $limit }. Warte, oder brich eine ab.
unusable-input = Damit konnte ich nichts anfangen.
routine-lacks-input = Der Routine „{ $title }“ fehlt die Angabe „{ $name }“, deshalb ist sie nicht gestartet.
routine-refuses-input = Damit kann die Routine „{ $title }“ nicht starten. { $reason }.

## Why a routine stopped.

confirm-repeat =
    { $stage ->
        [correcting] Die Routine „{ $title }“ wurde bei einer Korrektur des Schritts „{ $label }“ unterbrochen. Soll ich die wiederholen?
       *[working] Die Routine „{ $title }“ wurde im Schritt „{ $label }“ unterbrochen. Soll ich ihn wiederholen?
    }
repeat-unanswered = Du hast der Wiederholung nicht zugestimmt.
repeat-declined = Du wolltest keine Wiederholung.
routine-changed = Die Routine „{ $title }“ wurde unterbrochen. Sie wurde seitdem geändert oder entfernt und kann nicht weiterlaufen.
call-declined = Du hast „{ $action }“ nicht zugestimmt.
model-could-not = Das Modell hat es nicht geschafft.
not-repaired = Es ließ sich nicht reparieren.
guardrail-objects =
    { $again ->
        [yes] Eine Schutzregel spricht weiterhin dagegen: { $reason }.
       *[no] Eine Schutzregel spricht dagegen: { $reason }.
    }
guardrail-objects-to-repair = Eine Schutzregel spricht gegen die Reparatur: { $reason }.
judge-undecided = Die Prüfung konnte „{ $condition }“ nicht entscheiden.

## Tasks. $agent is `none` for the assistant itself.

talking-to = Du sprichst mit { $agent }.
the-task = die Aufgabe „{ $topic }“
task-promised =
    { $agent ->
        [none] Ich kümmere mich darum und sage Bescheid, wenn es fertig ist.
       *[other] { $agent } kümmert sich darum. Ich sage Bescheid, wenn es fertig ist.
    }
task-slow = Das dauert etwas länger.
task-queued = Die Aufgabe „{ $topic }“ wartet, bis sie an der Reihe ist.
task-running =
    { $agent ->
        [none] Ich arbeite noch an „{ $topic }“.
       *[other] { $agent } arbeitet noch an „{ $topic }“.
    }
task-done =
    { $agent ->
        [none] Ich bin mit „{ $topic }“ fertig.
       *[other] { $agent } ist mit „{ $topic }“ fertig.
    }
task-failed =
    { $agent ->
        [none] Ich konnte „{ $topic }“ nicht abschließen.
       *[other] { $agent } konnte „{ $topic }“ nicht abschließen.
    }
task-cancelled = Die Aufgabe „{ $topic }“ wurde abgebrochen.
task-asks = Es geht um die Aufgabe „{ $topic }“.
# Stands in the history for the request that a task's result answers.
task-result-request = (Das Ergebnis der Aufgabe „{ $topic }“?)
task-kept-failing = Sie wurde { $tries }-mal begonnen und jedes Mal unterbrochen.
task-expired = Kein Worker hat sie innerhalb eines Tages erledigt.
worker-said = Der Worker meldet: { $reason }
too-many-tasks = Mehr Aufgaben gleichzeitig gehen nicht, die Grenze liegt bei { $limit }. Warte, oder brich welche ab.
