nothing-under-way = No hay nada en marcha.
more-under-way = Hay { $count } más en marcha.
nothing-to-cancel = No hay nada en marcha, así que no hay nada que cancelar.
confirm-cancel-job = ¿Cancelo { $job }?
job-goes-on = Vale, sigue en marcha.
job-just-ended = Acaba de terminar.
job-cancelled = He cancelado { $job }.
nothing-paused = No hay nada en pausa.

the-routine = la rutina { $title }
routine-under-way = La rutina { $title } está en marcha. Te avisaré cuando termine.
routine-running = La rutina { $title } va por el paso { $step } de { $steps }: { $doing }.
routine-paused = La rutina { $title } está en pausa en el paso { $step } de { $steps }, a la espera de una respuesta. Di «reanuda la rutina» o «cancela la rutina».
routine-failed = La rutina { $title } se ha detenido en el paso { $step }, { $label }.
routine-cancelled = La rutina { $title } se ha cancelado.
routine-done = La rutina { $title } ha terminado.
leaving-out-step = omitiendo { $label }
repairing-step = reparando { $label }
correcting-step = corrigiendo { $label }

routine-not-running = La rutina { $title } no está en marcha.
routine-already-running = La rutina { $title } ya está en marcha.
routine-begins-after = Después podrá empezar de nuevo.
too-many-routines = Las rutinas en marcha han llegado al límite, que es { $limit }. Espera o cancela una.
unusable-input = No he podido usar eso.
routine-lacks-input = A la rutina { $title } le falta el dato { $name }, así que no ha empezado.
routine-refuses-input = La rutina { $title } no puede empezar con eso. { $reason }.

confirm-repeat =
    { $stage ->
        [correcting] La rutina { $title } se interrumpió al corregir el paso «{ $label }». ¿Lo repito?
       *[working] La rutina { $title } se interrumpió en el paso «{ $label }». ¿Lo repito?
    }
repeat-unanswered = No has aceptado repetirlo.
repeat-declined = Has preferido no repetirlo.
routine-changed = La rutina { $title } se interrumpió. Desde entonces ha cambiado o ya no existe, así que no puede continuar.
call-declined = No has aceptado esto: { $action }.
model-could-not = El modelo no ha podido hacerlo.
not-repaired = No se ha podido reparar.
guardrail-objects =
    { $again ->
        [yes] Una regla de seguridad sigue oponiéndose: { $reason }.
       *[no] Una regla de seguridad se opone: { $reason }.
    }
guardrail-objects-to-repair = Una regla de seguridad se opone a la reparación: { $reason }.
judge-undecided = El juez no ha podido decidir «{ $condition }».

talking-to = Estás hablando con { $agent }.
the-task = la tarea «{ $topic }»
task-promised =
    { $agent ->
        [none] Me pongo con ello. Te avisaré cuando esté.
       *[other] { $agent } se encarga. Te avisaré cuando esté.
    }
task-slow = Está tardando un poco.
task-queued = La tarea «{ $topic }» espera su turno.
task-running =
    { $agent ->
        [none] Sigo trabajando en «{ $topic }».
       *[other] { $agent } sigue trabajando en «{ $topic }».
    }
task-done =
    { $agent ->
        [none] He terminado «{ $topic }».
       *[other] { $agent } ha terminado «{ $topic }».
    }
task-failed =
    { $agent ->
        [none] No he podido terminar «{ $topic }».
       *[other] { $agent } no ha podido terminar «{ $topic }».
    }
task-cancelled = La tarea «{ $topic }» se ha cancelado.
task-asks = Es sobre la tarea «{ $topic }».
task-result-request = (¿El resultado de la tarea «{ $topic }»?)
task-kept-failing = Se empezó { $tries } veces, y se interrumpió en todas.
task-expired = Ningún proceso la ha terminado en un día.
worker-said = El proceso ha dicho: { $reason }
too-many-tasks = Las tareas en marcha han llegado al límite, que es { $limit }. Espera o cancela alguna.
