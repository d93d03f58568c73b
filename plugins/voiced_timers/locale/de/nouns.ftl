## What things are called. One with an article is in the accusative, unless its id says otherwise.

timer = { $name ->
    [none] { $size }-Timer
   *[other] { COMPOUND($name) }-Timer
}
alarm = { $naming ->
    [unnamed] Wecker
    [waking] Wecker
    [short] { COMPOUND($name) }-Wecker
   *[long] Wecker „{ $name }“
}
# $turned has its own "an" or "daran". Where its grammar is not known, the user's own words are quoted.
task = „{ $name }“
linked-task = { $turned ->
    [none] an { task }
   *[other] { $turned }
}
entry = { $kind ->
    [timer] { timer }
    [alarm] { alarm }
   *[reminder] Erinnerung { $link ->
        [about] { linked-task }
       *[other] { task }
    }
}
entry-as-subject = { $kind ->
    [reminder] Die
   *[other] Der
} { entry }
your-entry = { $kind ->
    [reminder] deine
   *[other] deinen
} { entry }
kind = { $kind ->
    [timer] Timer
    [alarm] Wecker
   *[reminder] Erinnerung
}
kinds = { $kind ->
    [timer] Timer
    [alarm] Wecker
   *[reminder] Erinnerungen
}
the-kind = { $kind ->
    [reminder] die
   *[other] den
} { kind }
no-kind = { $kind ->
    [reminder] keine
   *[other] keinen
} { kind }
the-timer = den { timer }
your-alarm = { your-entry } { for-moment }
an-alarm = { $kind ->
    [reminder] eine
   *[other] einen
} { entry } { for-moment }
count-of-alarms = { $count } { kinds }

## How a request names a thing. The name of one that has none is a single word, so that no part of it names another.

called = { $kind ->
    [reminder] die
   *[other] den
} { $name } { kind }
waking-name = Aufsteh
length-name = { $hours ->
    [0] {""}
   *[other] { $hours }h
}{ $minutes ->
    [0] {""}
   *[other] { $minutes }min
}{ $seconds ->
    [0] {""}
   *[other] { $seconds }s
}

## When it rings. A moment has no "am", so that it can stand alone, or after "für" or "auf".

at-moment = { $moment }
for-moment = { $by_clock ->
    [yes] für { $moment }
   *[no] auf „{ $moment }“
}
moment-near = { $day } um { $time }
moment-on = { $day } um { $time }
moment-repeating = { $repeats } um { $time }
moment-repeating-next = { $repeats } um { $time } (das nächste Mal am { $day })
moment-in-zone = { $here } ({ $time } { zone })
moment-in-zone-repeating = { $repeats } um { $time } { zone } (das nächste Mal { $here })
zone = { $zone ->
    [UTC] UTC
   *[other] in { $zone }
}

## A time that is not settled yet, for a question. Any of these values may be missing.

rough-after = { $length } ab jetzt
rough-moment = { $repeats ->
    [none] {""}
   *[other] { $repeats }
} { $day ->
    [none] {""}
   *[other] { $day }
} { $part ->
    [morning] früh
    [afternoon] nachmittags
    [evening] abends
    [night] nachts
   *[none] {""}
} { $times ->
    [none] {""}
   *[other] { $times }
} { $zone ->
    [none] {""}
   *[other] { zone }
}
