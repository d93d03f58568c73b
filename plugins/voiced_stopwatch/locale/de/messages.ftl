the-stopwatch = die Stoppuhr
the-pomodoro = den Pomodoro
undone = Rückgängig gemacht. { $state }
changed-since = Seitdem hat sich etwas geändert, also lasse ich es so.

no-stopwatch = Die Stoppuhr wurde nicht gestartet.
stopwatch-start-proposal = Soll ich die Stoppuhr starten?
stopwatch-started = Die Stoppuhr läuft.
stopwatch-restarted = Die Stoppuhr läuft ab null. Sie zeigte { $time }.
stopwatch-already = Die Stoppuhr läuft schon und zeigt { $time }.
stopwatch-undone = Ich habe die Stoppuhr zurückgesetzt.
stopwatch-at =
    { $running ->
        [yes] Die Stoppuhr läuft und zeigt { $time }.
       *[no] Die Stoppuhr ist angehalten und zeigt { $time }.
    }
stopwatch-stop-proposal =
    { $resume ->
        [yes] Soll die Stoppuhr weiterlaufen?
       *[no] Soll ich die Stoppuhr anhalten?
    }
reset-proposal = Soll ich die Stoppuhr zurücksetzen?
stopwatch-reset = Die Stoppuhr ist zurückgesetzt. Sie zeigte { $time }.
lap-proposal = Soll ich eine Rundenzeit nehmen?
lap = Runde { $number }: { $time }.
in-all = Insgesamt { $time }.
fastest-lap = Am schnellsten war Runde { $number }: { $time }.
no-laps = Es gibt noch keine Runden.
too-many-laps = Die Stoppuhr fasst höchstens { $most } Runden. Setze sie zuerst zurück.

no-pomodoro = Es läuft kein Pomodoro.
pomodoro-start-proposal = Soll ich einen Pomodoro starten?
pomodoro-started =
    { $rounds ->
        [one] Der Pomodoro läuft: eine Runde, { $work } lang.
       *[other] Der Pomodoro läuft: { $rounds } Runden, je { $work }, dazwischen { $rest } Pause.
    }
pomodoro-replaced = Er ersetzt den bisherigen.
pomodoro-already = Es läuft schon ein Pomodoro.
only-while-running = Die Pausen kann ich nur ansagen, solange voiced läuft.
pomodoro-range = Eine Runde oder Pause dauert { $shortest } bis { $longest }, und es gibt 1 bis { $most } Runden.
pomodoro-at =
    { $resting ->
        [yes] Die Pause nach Pomodoro { $round } von { $rounds } dauert noch { $left }.
       *[no] Pomodoro { $round } von { $rounds } dauert noch { $left }.
    }
pomodoro-paused = Die Zeit ist angehalten.
phase-begins =
    { $resting ->
        [yes] Pomodoro { $round } ist geschafft. Mach { $length } Pause.
       *[no] Weiter geht's: Pomodoro { $round } von { $rounds }, { $length } lang.
    }
pomodoro-over = Das war der letzte Pomodoro. Gönn dir eine längere Pause.
pomodoro-was-over = Dein letzter Pomodoro ist vorbei. Das ist { $ago } her.
pomodoro-pause-proposal =
    { $resume ->
        [yes] Soll der Pomodoro weiterlaufen?
       *[no] Soll ich den Pomodoro anhalten?
    }
skip-proposal = Soll ich die Pomodoro-Pause überspringen?
no-break = Gerade ist keine Pause.
end-proposal = Soll ich den Pomodoro beenden?
pomodoro-ended = Ich habe den Pomodoro beendet.
