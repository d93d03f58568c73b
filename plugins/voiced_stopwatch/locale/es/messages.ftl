the-stopwatch = el cronómetro
the-pomodoro = el pomodoro
undone = Deshecho. { $state }
changed-since = Ha cambiado desde entonces, así que lo dejo como está.

no-stopwatch = El cronómetro no está en marcha. Para una cuenta atrás, di «temporizador».
stopwatch-start-proposal = ¿Pongo en marcha el cronómetro?
stopwatch-started = Cronómetro en marcha.
stopwatch-restarted = Cronómetro en marcha desde cero. Marcaba { $time }.
stopwatch-already = El cronómetro ya está en marcha y marca { $time }.
stopwatch-undone = He puesto el cronómetro a cero.
stopwatch-at =
    { $running ->
        [yes] El cronómetro está en marcha y marca { $time }.
       *[no] El cronómetro está parado en { $time }.
    }
stopwatch-stop-proposal =
    { $resume ->
        [yes] ¿Reanudo el cronómetro?
       *[no] ¿Paro el cronómetro?
    }
reset-proposal = ¿Pongo el cronómetro a cero?
stopwatch-reset = Cronómetro a cero. Marcaba { $time }.
lap-proposal = ¿Marco una vuelta?
lap = Vuelta { $number }: { $time }.
in-all = En total, { $time }.
fastest-lap = La más rápida fue la vuelta { $number }, con { $time }.
no-laps = Todavía no hay vueltas.
too-many-laps = El cronómetro guarda { $most } vueltas como mucho. Ponlo a cero primero.

no-pomodoro = No hay ningún pomodoro en marcha.
pomodoro-start-proposal = ¿Empiezo un pomodoro?
pomodoro-started =
    { $rounds ->
        [one] Pomodoro en marcha: una ronda de { $work }.
       *[other] Pomodoro en marcha: { $rounds } rondas de { $work }, con descansos de { $rest }.
    }
pomodoro-replaced = Sustituye al anterior.
pomodoro-already = Ya hay un pomodoro en marcha.
only-while-running = Solo puedo avisar de los descansos con voiced en marcha.
pomodoro-range = Una ronda o un descanso dura entre { $shortest } y { $longest }, y hay de 1 a { $most } rondas.
pomodoro-at =
    { $resting ->
        [yes] El descanso tras el pomodoro { $round } de { $rounds } termina en { $left }.
       *[no] El pomodoro { $round } de { $rounds } termina en { $left }.
    }
pomodoro-paused = Está en pausa.
phase-begins =
    { $resting ->
        [yes] Pomodoro { $round } terminado. Descansa { $length }.
       *[no] A trabajar: pomodoro { $round } de { $rounds }, durante { $length }.
    }
pomodoro-over = Ese era el último pomodoro. Tómate un buen descanso.
pomodoro-was-over = Tu último pomodoro terminó hace { $ago }.
pomodoro-pause-proposal =
    { $resume ->
        [yes] ¿Reanudo el pomodoro?
       *[no] ¿Pauso el pomodoro?
    }
skip-proposal = ¿Me salto el descanso del pomodoro?
no-break = Ahora no es el descanso.
end-proposal = ¿Termino el pomodoro?
pomodoro-ended = He terminado el pomodoro.
