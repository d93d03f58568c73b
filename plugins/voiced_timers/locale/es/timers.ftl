timer-start-proposal = ¿Pongo un temporizador{ $name ->
    [none] {""}
   *[other] {" "}para { $name }
}{ $length ->
    [none] {""}
   *[other] {" "}de { $length }
}?
timer-ask-length = ¿De cuánto tiempo?
timer-no-length = No he entendido la duración, así que no he puesto ningún temporizador.
timer-out-of-range = Un temporizador puede durar entre un segundo y un año.
timer-set = { $name ->
    [none] Temporizador de { $length } en marcha.
   *[other] Temporizador de { $name } en marcha: { $length }.
}

# "Termina en" needs no agreement with the length, as "quedan" would.
timer-running = El { timer } termina en { $left }.
timer-paused = El { timer } está en pausa, a falta de { $left }.
timer-done = El { timer } ha terminado.
timer-unknown = No hay ningún temporizador de { $which }.
one-of-the-timers = uno de tus temporizadores
timer-cancel-proposal = ¿Cancelo { $timers }?
timer-cancelled = He cancelado { $timers }.
timer-stopped = Ya no suena. Para cancelar otro temporizador, dime cuál.

timer-add-proposal = ¿Añado { $length ->
    [none] tiempo
   *[other] { $length }
} a { $timers }?
timer-add-question = ¿Cuánto tiempo añado?
timer-shorten-proposal = ¿Le quito { $length ->
    [none] tiempo
   *[other] { $length }
} a { $timers }?
timer-shorten-question = ¿Cuánto tiempo le quito?
timer-too-short = No puedo quitarle { $length }.
timer-change-proposal = ¿Cambio { $timers }{ $length ->
    [none] {""}
   *[other] {" "}a { $length }
}?
timer-change-question = ¿Cuánto debe durar?
timer-changed = He cambiado el { timer } a { $new }, { $paused ->
    [yes] y sigue en pausa
   *[no] a partir de ahora
}.
timer-unchanged = No he entendido la duración, así que he dejado el temporizador como estaba.
timer-restart-proposal = ¿Reinicio { $timers }?
timer-restarted = He reiniciado el { timer }. Termina en { $length }.
timer-pause-proposal = ¿Pongo en pausa { $timers }?
timer-resume-proposal = ¿Reanudo { $timers }?
