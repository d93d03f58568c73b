## What things are called. A message about one entry gets all the values of `wording.about`, and can use these.

timer = { $name ->
    [none] { $size } timer
   *[other] { $name } timer
}
alarm = { $naming ->
    [unnamed] alarm
    [waking] wake-up alarm
    [short] { $name } alarm
   *[long] alarm "{ $name }"
}
# $turned is the task as it is said back. Where that is not safe, the user's own words are quoted.
task = { $turned ->
    [none] "{ $name }"
   *[other] { $turned }
}
linked-task = { $link ->
    [to] to { task }
    [about] about { task }
    [that] that { task }
   *[none] "{ $name }"
}
entry = { $kind ->
    [timer] { timer }
    [alarm] { alarm }
   *[reminder] reminder { linked-task }
}
kind = { $kind ->
    [timer] timer
    [alarm] alarm
   *[reminder] reminder
}
the-kind = the { kind }
the-timer = the { timer }
your-alarm = your { entry } { at-moment }
# $initial is the first letter of `entry`.
an-alarm = { $initial ->
    [a] an
    [e] an
    [i] an
    [o] an
    [u] an
   *[other] a
} { entry } { at-moment }
count-of-alarms = { $count } { kind }s

## How a request names a thing. The name of one that has none is a single word, so that no part of it names another.

called = the { $name } { kind }
waking-name = wake-up
length-name = { $hours ->
    [0] {""}
   *[other] { $hours }h
}{ $minutes ->
    [0] {""}
   *[other] { $minutes }m
}{ $seconds ->
    [0] {""}
   *[other] { $seconds }s
}

## When it rings. $by_clock says whether $moment begins with a time of day.

at-moment = { $by_clock ->
    [yes] at { $moment }
   *[no] { $moment }
}
moment-near = { $time } { $day }
moment-on = { $time } on { $day }
moment-repeating = { $time } { $repeats }
moment-repeating-next = { $time } { $repeats }, next on { $day }
moment-in-zone = { $time } { zone }, which is { $here }
moment-in-zone-repeating = { $time } { zone } { $repeats }, next at { $here }
zone = { $zone ->
    [UTC] UTC
   *[other] { $zone } time
}

## A time that is not settled yet, for a question. Any of these values may be missing.

rough-after = { $length } from now
rough-moment = { $times ->
    [none] {""}
   *[other] { $times }
} { $repeats ->
    [none] {""}
   *[other] { $repeats }
} { $day ->
    [none] {""}
   *[other] { $day }
} { $part ->
    [morning] in the morning
    [afternoon] in the afternoon
    [evening] in the evening
    [night] at night
   *[none] {""}
} { $zone ->
    [none] {""}
   *[other] { zone }
}
