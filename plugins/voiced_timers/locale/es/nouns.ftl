## What things are called. "Alarma" is feminine, and "temporizador" and "recordatorio" are masculine.

timer = { $name ->
    [none] temporizador de { $size }
   *[other] temporizador de { $name }
}
alarm = { $naming ->
    [unnamed] alarma
    [waking] alarma para despertarte
   *[other] alarma «{ $name }»
}
task = { $turned ->
    [none] «{ $name }»
   *[other] { $turned }
}
# As it follows "recordar".
linked-task = { $link ->
    [to] { task }
    [about] lo de { task }
    [that] que { task }
   *[none] «{ $name }»
}
entry = { $kind ->
    [timer] { timer }
    [alarm] { alarm }
   *[reminder] recordatorio { $link ->
        [that] de que { task }
        [about] sobre { task }
       *[to] de { task }
    }
}
kind = { $kind ->
    [timer] temporizador
    [alarm] alarma
   *[reminder] recordatorio
}
kinds = { $kind ->
    [timer] temporizadores
    [alarm] alarmas
   *[reminder] recordatorios
}
the = { $kind ->
    [alarm] la
   *[other] el
}
capital-the = { $kind ->
    [alarm] La
   *[other] El
}
# After "un", "ningún" and "otr", as in "una", "ninguna" and "otra".
a = { $kind ->
    [alarm] una
   *[other] un
}
no = { $kind ->
    [alarm] ninguna
   *[other] ningún
}
another = { $kind ->
    [alarm] otra
   *[other] otro
}
the-kind = { the } { kind }
the-timer = el { timer }
your-alarm = tu { entry } { $kind ->
    [alarm] de { $moment }
   *[other] { for-moment }
}
an-alarm = { a } { entry } { for-moment }
count-of-alarms = { $count } { kinds }

## How a request names a thing. It has no article, as "al" and "del" hold their own.

called = { kind } de { $name }
waking-name = despertar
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

## When it rings. The language's `reply_rewrites` make "el mañana" "mañana", and "las 1:00" "la 1:00".

at-moment = { $moment }
for-moment = { $naming ->
    [waking] { $moment }
   *[other] { $by_clock ->
        [yes] para { $moment }
       *[no] { $moment }
    }
}
moment-near = { $day } a las { $time }
moment-on = el { $day } a las { $time }
moment-repeating = { $repeats } a las { $time }
moment-repeating-next = { $repeats } a las { $time }, la próxima vez el { $day }
moment-in-zone = a las { $time }, { zone }, que aquí es { $here }
moment-in-zone-repeating = { $repeats } a las { $time }, { zone }, la próxima vez { $here }
zone = { $zone ->
    [UTC] UTC
   *[other] hora de { $zone }
}

rough-after = dentro de { $length }
rough-moment = { $repeats ->
    [none] {""}
   *[other] { $repeats }
} { $day ->
    [none] {""}
   *[other] el { $day }
} { $times ->
    [none] {""}
   *[other] a las { $times }
} { $part ->
    [morning] por la mañana
    [afternoon] por la tarde
    [evening] por la tarde
    [night] por la noche
   *[none] {""}
} { $zone ->
    [none] {""}
   *[other] { zone }
}
