ask-town = ¿En qué ciudad estás?
no-home = No sé dónde estás. Dime una ciudad, o configura plugins.web.home.
unknown-place = No encuentro ningún lugar llamado { $place }. Prueba con la ciudad más cercana.
unknown-days = No sé a qué días se refiere «{ $said }».
out-of-range = Tengo la previsión desde hoy hasta dentro de { $days } días. Pregunta por uno de esos.

# By WMO code.
sky = { $code ->
   *[0] despejado
    [1] casi despejado
    [2] parcialmente nublado
    [3] cubierto
    [45] niebla
    [51] llovizna
    [56] llovizna helada
    [61] lluvia débil
    [63] lluvia
    [65] lluvia fuerte
    [66] lluvia helada
    [71] nevada débil
    [73] nieve
    [75] nevada fuerte
    [77] nieve
    [80] chubascos
    [82] chubascos fuertes
    [85] chubascos de nieve
    [95] tormentas
    [96] tormentas con granizo
}
fall = { $falls ->
    [snow] nieve
    [frost] helada
   *[rain] lluvia
}
weather-now = En { $town } hay { $degrees } { $degrees ->
    [1] grado
    [-1] grado
   *[other] grados
}, { sky }. { $today }
in-town = En { $town }. { $days }
day-in-brief = { $day }: { sky }, máxima de { $high }.
day-in-full = { $day }: { sky }, { $low ->
    [none] {""}
   *[other] entre { $low } y{" "}
}{ $high } grados{ $chance ->
    [none] {""}
   *[other] , { $chance } por ciento de probabilidad de { fall }
}{ $wind ->
    [none] {""}
   *[other] , viento de hasta { $wind } { $imperial ->
        [yes] millas por hora
       *[no] km/h
    }
}.
hours-over = Ese momento ya ha pasado, y solo tengo la previsión.

on-day = el { $day }
at-time = { $day } a las { $time }
from-time-to-time = { $day } de { $start } a { $end }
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
next-hours = en { $count ->
    [one] la próxima hora
   *[other] las próximas { $count } horas
}
right-now = ahora mismo

answered = { $yes ->
    [yes] Sí.
   *[no] No.
} { $reply }
wet = En { $town } se prevé { fall } { $when }{ $start ->
    [none] {""}
   *[other] , entre las { $start } y las { $end }
}{ $chance ->
    [none] .
   *[other] , con un { $chance } por ciento de probabilidad.
}
dry = En { $town } no se prevé { fall } { $when }.{ $chance ->
    [none] {""}
   *[other] {" "}La probabilidad es del { $chance } por ciento.
}
lowest = En { $town } la mínima { $when } es de { $degrees } { $degrees ->
    [1] grado
    [-1] grado
   *[other] grados
}{ $at ->
    [none] .
   *[other] , a las { $at }.
}
falls-on = En { $town } se prevé { fall } estos días: { $days }.
falls-never = En { $town } no se prevé { fall } esos días.

sunrise = { $day }: el sol { $over ->
    [yes] salió
   *[no] sale
} a las { $time }.
sunset = { $day }: el sol se { $over ->
    [yes] puso
   *[no] pone
} a las { $time }.
sun-stays-up = { $day }: el sol no se pone.
sun-stays-down = { $day }: el sol no sale.

may-look-up = Tendría que consultarlo, y eso envía la pregunta a { $host }. ¿Puedo hacerlo a partir de ahora?
not-looked-up = Entonces no lo consulto.
ask-look-up = ¿Qué quieres que consulte?
nothing-to-look-up = No tengo nada que consultar. Haz primero la pregunta.
looked-up = Según { $source }, en { $title }: { $text }
not-in-encyclopedia = No lo sé. No he encontrado la respuesta en { $source }.
no-more = La página no dice nada más.
wiki-refused = { $host } ha rechazado la consulta: { $reason }
look-ups-question = { $allow ->
    [yes] ¿Envío a Wikipedia las preguntas que no sepa responder?
   *[no] ¿Dejo de enviar preguntas a Wikipedia?
}
look-ups-set = { $allow ->
    [yes] Consultaré lo que no sepa.
   *[no] No enviaré más preguntas a Wikipedia.
}
look-ups-restored = Las consultas vuelven a estar como antes.

exchanged = El cambio de { $given } es { $result }, según el tipo del Banco Central Europeo de el { $day }.
unknown-currency = No reconozco la moneda de «{ $words }».
no-rate = No lo sé. El Banco Central Europeo no da un tipo de cambio para { $currency }.

nothing-found = La búsqueda no ha encontrado nada.
not-text = Eso no es una página de texto, sino { $kind }.
no-text = La página no tiene texto que yo pueda leer. Puede que necesite un navegador.
not-an-address = Eso no lleva a una dirección web, como https://example.org.
too-large = Lo que ha enviado { $host } ocupa más de { $megabytes } MB, que es mi límite.
too-slow = { $host } ha tardado más de { $seconds } segundos. Inténtalo más tarde.
too-many-redirects = { $host } redirige más de { $most } veces.
unreachable = No puedo conectar con { $host }. Comprueba la dirección y la red.
http-error = { $host } ha respondido con el error { $status }.
