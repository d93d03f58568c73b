### $when and $bare both stand in a sentence: "el viernes a las 15:00". The language's `reply_rewrites` mend "el mañana".

event-called = evento de { $name }
untitled = un evento sin título
declined = { $title } (invitación rechazada)
event-when = { $title } { $when }

on-day = el { $day }
day-at-time = { $day } a las { $time }
part-of-today = { $part ->
    [morning] esta mañana
    [night] esta noche
   *[other] esta tarde
}
part-of-day = { $day } por la { $part ->
    [morning] mañana
    [night] noche
   *[other] tarde
}
now = ahora
later-today = en lo que queda de día
week = { $ahead ->
    [-1] la semana pasada
    [1] la semana que viene
   *[0] esta semana
}
weekend = { $ahead ->
    [-1] el fin de semana pasado
    [1] el próximo fin de semana
   *[0] este fin de semana
}
month = { $ahead ->
    [-1] el mes pasado
    [1] el mes que viene
   *[0] este mes
}
next-days = en los próximos { $count } días
from-day-to-day = desde el { $first } hasta el { $last }
from-time-to-time = { $when } hasta el { $end }
part-from-time = { $day } { $side ->
    [after] después
   *[before] antes
} de las { $time }
others = { $count } más
unknown-time = No sé cuándo es «{ $said }». Di un día, como «el viernes» o «el 5 de marzo».

nothing-on = No tienes nada el { $bare }.
you-have = { $when } tienes { $events }.
more-events = Después hay { $count } más.
listed-all-day = { $title } todo el día
listed-until = { $title } hasta el { $end }
listed-at = { $title } a las { $time }
listed-at-until = { $title } a las { $time } hasta el { $end }

ask-look-up = ¿Busco { $name } en tu calendario?
ask-look-up-next = ¿Busco tu próximo evento?
no-next-event = No he encontrado nada { $when }.
no-next-event-like = No he encontrado nada parecido a «{ $name }» { $when }.
coming-year = de aquí a un año
event-is = Tienes { $title } { $begun ->
    [yes] ahora mismo
   *[no] { $when }
}{ $until ->
    [none] {""}
   *[other] , hasta el { $until }
}{ $has_place ->
    [yes] , en { $place }.
   *[no] .
}

event-place = { $kind ->
    [place] Tienes { $event }, en { $place }.
    [both] Tienes { $event }, en { $place }, y en línea en { $host }.
    [online] Tienes { $event }, en línea, en { $host }.
   *[unknown] Tu calendario no indica ningún lugar para { $event }.
}
guests = { $event }.
no-guests = En tu calendario no figura nadie más para { $event }.
guests-coming = { $count ->
    [one] Viene
   *[other] Vienen
} { $names }.
guests-maybe = Quizá { $count ->
    [one] venga
   *[other] vengan
} { $names }.
guests-invited = { $names } no { $count ->
    [one] ha
   *[other] han
} respondido.
guests-declined = { $names } no { $count ->
    [one] viene.
   *[other] vienen.
}

gap = { $day ->
    [none] {""}
   *[other] { $day }{" "}
}de { $start } a { $end }
gap-called = el { $day } de { $start } a { $end }
free-at = Estás libre { $times }.
no-gap = No tienes ningún hueco de { $length } { $when }{ $events ->
    [none] .
   *[other] , porque tienes { $events } todo el día.
}
next-gap = El siguiente es { $times }.

free = Estás libre { $when }.
free-though = Estás libre { $when }, aunque tienes { $events }.
busy = No estás libre: { $when } tienes { $events }.
starts-soon = { $title } empieza a las { $time }.

only-readable = Solo puedo leer tus calendarios. Para cambiar uno, lo necesito como archivo o por CalDAV.
event-only-readable = { $title } está en un calendario que solo puedo leer.
needs-time = No me basta con «{ $when }». Vuelve a pedírmelo con una hora.
too-often = No puedo añadir un evento que se repita { $repeats }.
two-lengths = Así tendría dos duraciones: { $one } y { $other }. Vuelve a pedírmelo con una.
new-event = { $title } { $when }{ $lasts ->
    [until] {" "}hasta el { $end }
    [days] { $days ->
        [one] , todo el día
       *[other] , durante { $days } días
    }
   *[hour] {""}
}{ $repeats ->
    [none] {""}
   *[other] , y { $repeats }
}
ask-add = ¿Añado { $event }?
added = He añadido { $event }.
undid-add = He quitado { $title } de tu calendario.

not-found = No he encontrado nada en tu calendario{ $when ->
    [none] .
   *[other] {" "}{ $when }.
}
not-found-like = No he encontrado nada parecido a «{ $name }» en tu calendario{ $when ->
    [none] .
   *[other] {" "}{ $when }.
}
several-fit = Hay { $count }: { $events }. Vuelve a pedírmelo con su nombre o su hora.

ask-cancel = ¿Cancelo { $title } { $when }{ $repeats ->
    [yes] , solo esa vez?
   *[no] ?
}
cancelled = He cancelado { $title } { $when }.
undid-cancel = He recuperado { $title } { $when }.

clashes = Coincide con { $events }.

ask-cancel-all = ¿Cancelo { $count ->
    [one] este evento
   *[other] estos { $count } eventos
}{ $repeats ->
    [yes] , sin las demás repeticiones
   *[no] {""}
}: { $events }?
cancelled-all = He cancelado { $events }.
not-cancelled = No he podido cancelar { $title }: { $reason }
not-put-back = No he podido recuperar { $title }: { $reason }
nothing-to-cancel = No tienes reuniones que cancelar { $when }.
cancel-all-when = Vuelve a pedírmelo con un día o un momento, como «mañana» o «esta tarde».
too-many-to-cancel = Son { $count } eventos, y cancelo como mucho { $most } a la vez. Pídeme menos días.

needs-destination = Necesito un día o una hora, como «el viernes a las 3», y no «{ $said }».
only-organiser-moves = Solo quien organiza { $title } puede cambiar su fecha.
moves-only-yours = No lo organizas tú, así que solo cambia en tu calendario.
ask-move = Tienes { $title } { $when }. ¿Lo paso a el { $to }{ $repeats ->
    [yes] , solo esa vez?
   *[no] ?
}
moved = He pasado { $title } a el { $to }.
undid-move = He devuelto { $title } a el { $bare }.

calendar-gone = El calendario { $name } ya no está configurado.
calendar-left-alone = Ese calendario está incompleto o dañado, así que no lo he tocado. Vuelve a exportarlo.
event-left-alone = No puedo leer todos los datos de { $title }, así que no he tocado nada. Haz el cambio en tu calendario.
changed-elsewhere = Ese evento se ha cambiado en otro sitio, así que no lo he tocado. Vuelve a pedírmelo.

mail-to = { $to ->
    [organiser] a quien lo organiza
    [guests] { $count ->
        [one] a la persona invitada
       *[other] a las { $count } personas invitadas
    }
   *[others] a los demás participantes
}
mail-told = { mail-to }{ $declines ->
    [yes] {" "}para decir que no asistes
   *[no] {""}
}
mail-warning = { $sure ->
    [yes] Se enviará un correo { mail-told }, y otro si lo deshaces.
   *[no] Puede que se envíe un correo { mail-told }, y otro si lo deshaces.
}
mails-warning = En { $count } de ellos { $sure ->
    [yes] se enviará
   *[no] puede que se envíe
} un correo a los participantes, y otro si lo deshaces.
mails-report = En { $count } de ellos { $sure ->
    [yes] se envía
   *[no] puede que se envíe
} { $again ->
    [yes] otro
   *[no] un
} correo a los participantes.
mail-report = { $sure ->
    [yes] Se envía
   *[no] Puede que se envíe
} { $again ->
    [yes] otro
   *[no] un
} correo { mail-to }.

no-meeting = No hay ninguna reunión ahora ni en la próxima hora.
no-link = { $title } no tiene enlace.
ask-link = El enlace de { $title } lleva a { $host }. ¿Lo uso?

calendar-at = de { $host }
still-loading = Todavía estoy cargando el calendario { $calendar }. Vuelve a preguntar en un momento.
slow = El calendario { $calendar } tarda en responder.
from-copy = Esto es de mi copia de hace { $recent ->
    [yes] menos de un minuto
   *[no] { $age }
}.
unreachable = No puedo conectar con el calendario { $calendar }.
unreadable = No puedo leer el calendario { $calendar } ({ $reason }).
unwritable = No puedo escribir en el calendario { $calendar }: { $reason }.
came-cut-short = El calendario { $calendar } ha llegado incompleto.
server-error = El calendario { $calendar } ha respondido con el error { $status }.
change-refused = El calendario { $calendar } ha rechazado el cambio, con el error { $status }.
gap-damaged = El calendario { $calendar } está incompleto o dañado
gap-empty = El calendario { $calendar } es un archivo vacío
gap-unread = No he podido leer del todo { $names } en el calendario { $calendar }
gap-more = { $count } más
may-have-missed = { $gap }, así que puede que se me escape algo.
