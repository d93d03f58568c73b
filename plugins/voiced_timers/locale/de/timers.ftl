## Starting. A length is in the nominative or accusative, so it never follows "in" or "vor".

timer-start-proposal = Soll ich einen { $name ->
    [none] Timer
   *[other] { COMPOUND($name) }-Timer
}{ $length ->
    [none] {""}
   *[other] {" "}auf { $length }
} stellen?
timer-ask-length = Für wie lange?
timer-no-length = Ich habe die Dauer nicht verstanden und keinen Timer gestellt.
timer-out-of-range = Ein Timer kann zwischen einer Sekunde und einem Jahr laufen.
timer-set = { $name ->
    [none] Timer
   *[other] { timer }
} auf { $length } gestellt.

## Finding and cancelling. $timers is one or more of `the-timer`, or `one-of-the-timers`.

timer-running = Der { timer } läuft noch { $left }.
timer-paused = Der { timer } ist angehalten und hat noch { $left }.
timer-done = Der { timer } ist abgelaufen.
timer-unknown = Es gibt keinen { COMPOUND($which) }-Timer.
one-of-the-timers = einen deiner Timer
timer-cancel-proposal = Soll ich { $timers } löschen?
timer-cancelled = Ich habe { $timers } gelöscht.
timer-stopped = Es klingelt nicht mehr. Wenn ich einen anderen Timer löschen soll, sag mir, welchen.

## Changing.

timer-add-proposal = Soll ich { $timers }{ $length ->
    [none] {""}
   *[other] {" "}um { $length }
} verlängern?
timer-add-question = Um wie viel soll ich ihn verlängern?
timer-shorten-proposal = Soll ich { $timers }{ $length ->
    [none] {""}
   *[other] {" "}um { $length }
} verkürzen?
timer-shorten-question = Um wie viel soll ich ihn verkürzen?
timer-too-short = Um { $length } kann ich ihn nicht verkürzen.
timer-change-proposal = Soll ich { $timers }{ $length ->
    [none] {""}
   *[other] {" "}auf { $length }
} ändern?
timer-change-question = Wie lange soll er laufen?
timer-changed = Ich habe den { timer } auf { $new } geändert{ $paused ->
    [yes] . Er ist weiterhin angehalten.
   *[no] , ab jetzt.
}
timer-unchanged = Ich habe die Dauer nicht verstanden und den Timer nicht geändert.
timer-restart-proposal = Soll ich { $timers } neu starten?
timer-restarted = Ich habe den { timer } neu gestartet. Er läuft noch { $length }.
timer-pause-proposal = Soll ich { $timers } anhalten?
timer-resume-proposal = Soll ich { $timers } weiterlaufen lassen?
