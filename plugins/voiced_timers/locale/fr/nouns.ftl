## What things are called. "Ton" suits them all, as "alarme" begins with a vowel.

timer = { $name ->
    [none] minuteur de { $size }
   *[other] minuteur { $name }
}
alarm = { $naming ->
    [unnamed] alarme
    [waking] réveil
    [short] alarme { $name }
   *[long] alarme « { $name } »
}
task = « { $name } »
# It follows the verb "rappeler".
linked-task = { $turned ->
    [none] { task }
   *[other] { $link ->
        [to] d(e) { $turned }
       *[other] { task }
    }
}
entry = { $kind ->
    [timer] { timer }
    [alarm] { alarm }
   *[reminder] rappel « { $name } »
}
kind = { $kind ->
    [timer] minuteur
    [alarm] alarme
   *[reminder] rappel
}
the-kind = { $kind ->
    [alarm] l'alarme
   *[other] le { kind }
}
no-kind = { $kind ->
    [alarm] aucune alarme
   *[other] aucun { kind }
}
the-timer = le { timer }
your-alarm = ton { entry } { $kind ->
    [alarm] { $naming ->
        [waking] prévu
       *[other] prévue
    }
   *[other] prévu
} { at-moment }
an-alarm = { $kind ->
    [alarm] { $naming ->
        [waking] un
       *[other] une
    }
   *[other] un
} { entry } { at-moment }
count-of-alarms = { $count } { kind }s

## How a request names a thing.

called = { the-kind } { $name }
waking-name = réveil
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

## When it rings. A moment needs no preposition before it.

at-moment = { $moment }
moment-near = { $day } à { $time }
moment-on = { $day } à { $time }
moment-repeating = { $repeats } à { $time }
moment-repeating-next = { $repeats } à { $time }, à partir du { $day }
moment-in-zone = à { $time } { zone }, soit { $here }
moment-in-zone-repeating = { $repeats } à { $time } { zone }, la prochaine fois { $here }
zone = { $zone ->
    [UTC] UTC
   *[other] heure d(e) { $zone }
}

rough-after = dans { $length }
rough-moment = { $repeats ->
    [none] {""}
   *[other] { $repeats }
} { $day ->
    [none] {""}
   *[other] { $day }
} { $part ->
    [morning] dans la matinée
    [afternoon] dans l'après-midi
    [evening] dans la soirée
    [night] dans la nuit
   *[none] {""}
} { $times ->
    [none] {""}
   *[other] à { $times }
} { $zone ->
    [none] {""}
   *[other] { zone }
}
