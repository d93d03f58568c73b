none-set = No tienes { no } { kind }.
no-other = No tienes { no } { kind } más.
which-one = ¿Cuál?
could-not-tell = No he entendido cuál, así que no he cambiado nada.
all-or-one = No he entendido qué debo quitar. Nombra { a } { kind }, o di «cancela { $kind ->
    [alarm] todas las
   *[other] todos los
} { kinds } menos» y { the } que quieras conservar.
too-many = Ya hay { $most } temporizadores, alarmas y recordatorios, que es el límite. Cancela alguno primero.
name-too-long = Eso tiene más de { $most } caracteres. Dilo más corto.
only-while-running = Solo sonará mientras voiced esté en marcha.

ringing = { $kind ->
    [timer] Tu { timer } ha terminado.
    [alarm] Son las { $time }. Es tu { alarm }.
   *[reminder] Te recuerdo { linked-task }.
}
missed-timer = Se te ha pasado tu { timer }, que terminó hace { $ago }.
missed-alarm = Se te ha pasado { your-alarm }.

# It is also the request that the button makes.
snooze-button = Posponer
snooze-proposal = ¿Pospongo { $kinds } { $length }?
snoozed = Volverá a sonar en { $length }.
snooze-too-long = Puedo posponer un día como máximo.
snooze-nothing = No ha sonado nada, así que no hay nada que posponer.
snooze-undone = Ya no pospongo { $kinds }.

undo-too-late = Ya es tarde para deshacer eso.
undo-too-late-for-some = Para el resto ({ $count }) ya es tarde.
undo-count = He recuperado { $count }.
undo-ended = { capital-the } { entry } ya ha terminado.
undo-gone = { capital-the } { entry } ya se había cancelado.
undo-would-have-rung = { capital-the } { entry } ya habría sonado, así que no puedo deshacerlo.
undo-cancelled = He cancelado { $kind ->
    [timer] { the-timer }
   *[other] { your-alarm }
}.
undo-put-back = He recuperado { $kind ->
    [timer] { the-timer }, { $paused ->
        [yes] en pausa y con
       *[no] con
    } { $left } por delante
   *[other] { your-alarm }
}.
