## Starting.

timer-start-proposal = Start a timer{ $name ->
    [none] {""}
   *[other] {" "}called { $name }
}{ $length ->
    [none] {""}
   *[other] {" "}for { $length }
}?
timer-ask-length = For how long?
timer-no-length = I did not catch how long, so I set no timer.
timer-out-of-range = A timer can run for anything from a second to a year.
timer-set = { $name ->
    [none] Timer
   *[other] { timer }
} set for { $length }.

## Finding and cancelling. $timers is one or more of `the-timer`, or `one-of-the-timers`.

timer-running = The { timer } has { $left } left.
timer-paused = The { timer } is paused with { $left } left.
timer-done = The { timer } is done.
timer-unknown = There is no { $which } timer.
one-of-the-timers = one of your timers
timer-cancel-proposal = Cancel { $timers }?
timer-cancelled = I cancelled { $timers }.
timer-stopped = It has stopped. To cancel another timer, say which.

## Changing.

timer-add-proposal = Add { $length ->
    [none] time
   *[other] { $length }
} to { $timers }?
timer-add-question = How much time should I add?
timer-shorten-proposal = Take { $length ->
    [none] time
   *[other] { $length }
} off { $timers }?
timer-shorten-question = How much time should I take off?
timer-too-short = I cannot take { $length } off that.
timer-change-proposal = Change { $timers }{ $length ->
    [none] {""}
   *[other] {" "}to { $length }
}?
timer-change-question = How long should it be?
timer-changed = I changed the { timer } to { $new }, { $paused ->
    [yes] and it is still paused
   *[no] from now
}.
timer-unchanged = I did not catch how long, so I left the timer as it is.
timer-restart-proposal = Restart { $timers }?
timer-restarted = I restarted the { timer }. It has { $length } left.
timer-pause-proposal = Pause { $timers }?
timer-resume-proposal = Resume { $timers }?
