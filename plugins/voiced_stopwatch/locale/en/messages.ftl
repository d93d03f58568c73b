the-stopwatch = the stopwatch
the-pomodoro = the pomodoro
undone = Undone. { $state }
changed-since = It has changed since then, so I have left it.

no-stopwatch = The stopwatch has not been started.
stopwatch-start-proposal = Start the stopwatch?
stopwatch-started = Stopwatch started.
stopwatch-restarted = Stopwatch started from zero. It was at { $time }.
stopwatch-already = The stopwatch is already running, at { $time }.
stopwatch-undone = I have cleared the stopwatch.
stopwatch-at =
    { $running ->
        [yes] The stopwatch is running, at { $time }.
       *[no] The stopwatch is stopped at { $time }.
    }
stopwatch-stop-proposal =
    { $resume ->
        [yes] Let the stopwatch go on?
       *[no] Stop the stopwatch?
    }
reset-proposal = Reset the stopwatch?
stopwatch-reset = Stopwatch reset. It was at { $time }.
lap-proposal = Record a lap?
lap = Lap { $number }: { $time }.
in-all = In all, { $time }.
fastest-lap = The fastest was lap { $number }, at { $time }.
no-laps = There are no laps yet.
too-many-laps = The stopwatch holds at most { $most } laps. Reset it first.

no-pomodoro = No pomodoro is running.
pomodoro-start-proposal = Start a pomodoro?
pomodoro-started =
    { $rounds ->
        [one] Pomodoro started: one round of { $work }.
       *[other] Pomodoro started: { $rounds } rounds of { $work }, with breaks of { $rest }.
    }
pomodoro-replaced = It replaces the last one.
pomodoro-already = A pomodoro is already running.
only-while-running = I can announce its breaks only while voiced is running.
pomodoro-range = A round or a break takes from { $shortest } to { $longest }, and there are 1 to { $most } rounds.
pomodoro-at =
    { $resting ->
        [yes] The break after pomodoro { $round } of { $rounds } has { $left } left.
       *[no] Pomodoro { $round } of { $rounds } has { $left } left.
    }
pomodoro-paused = It is paused.
phase-begins =
    { $resting ->
        [yes] Pomodoro { $round } is done. Take a break of { $length }.
       *[no] Back to work: pomodoro { $round } of { $rounds }, for { $length }.
    }
pomodoro-over = That was the last pomodoro. Take a good break.
pomodoro-was-over = Your last pomodoro ended { $ago } ago.
pomodoro-pause-proposal =
    { $resume ->
        [yes] Let the pomodoro go on?
       *[no] Pause the pomodoro?
    }
skip-proposal = Skip the pomodoro's break?
no-break = This is not a break.
end-proposal = End the pomodoro?
pomodoro-ended = I have ended the pomodoro.
