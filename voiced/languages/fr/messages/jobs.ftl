## Any work in the background. $job is `the-routine` or `the-task`.

nothing-under-way = Rien n'est en cours.
more-under-way = Il y en a encore { $count } en cours.
nothing-to-cancel = Rien n'est en cours, il n'y a donc rien à annuler.
confirm-cancel-job = Annuler { $job } ?
job-goes-on = D'accord, ça continue.
job-just-ended = Ça vient de se terminer.
job-cancelled = J'ai annulé { $job }.
nothing-paused = Rien n'est en pause.

## Routines.

the-routine = la routine { $title }
routine-under-way = La routine { $title } est en cours. Je te préviendrai quand elle sera terminée.
routine-running = La routine { $title } en est à l'étape { $step } sur { $steps } : { $doing }.
routine-paused = La routine { $title } attend une réponse à l'étape { $step } sur { $steps }. Dis « reprends la routine » ou « annule la routine ».
routine-failed = La routine { $title } s'est arrêtée à l'étape { $step }, { $label }.
routine-cancelled = La routine { $title } a été annulée.
routine-done = La routine { $title } est terminée.
leaving-out-step = omission de « { $label } »
repairing-step = réparation de « { $label } »
correcting-step = correction de « { $label } »
routine-not-running = La routine { $title } n'est pas en cours.
routine-already-running = La routine { $title } est déjà en cours.
routine-begins-after = Elle pourra ensuite recommencer.
too-many-routines = La limite de routines en cours, { $limit }, est atteinte. Attends, ou annules-en une.
unusable-input = Je n'ai pas pu utiliser cela.
routine-lacks-input = Il manque « { $name } » à la routine { $title }, elle n'a donc pas démarré.
routine-refuses-input = La routine { $title } ne peut pas démarrer avec cela. { $reason }.
confirm-repeat =
    { $stage ->
        [correcting] La routine { $title } a été interrompue pendant une correction de l'étape « { $label } ». Je la refais ?
       *[working] La routine { $title } a été interrompue à l'étape « { $label } ». Je la refais ?
    }
repeat-unanswered = Tu n'as pas accepté de la refaire.
repeat-declined = Tu as choisi de ne pas la refaire.
routine-changed = La routine { $title } a été interrompue. Elle a changé ou disparu depuis, et ne peut donc pas continuer.
call-declined = Tu n'as pas accepté « { $action } ».
model-could-not = Le modèle n'y est pas arrivé.
not-repaired = La réparation a échoué.
guardrail-objects =
    { $again ->
        [yes] Un garde-fou s'y oppose toujours : { $reason }.
       *[no] Un garde-fou s'y oppose : { $reason }.
    }
guardrail-objects-to-repair = Un garde-fou s'oppose à la réparation : { $reason }.
judge-undecided = Le juge n'a pas pu trancher « { $condition } ».

## Tasks. $agent is `none` for the assistant itself.

talking-to = Tu parles à { $agent }.
the-task = la tâche « { $topic } »
task-promised =
    { $agent ->
        [none] Je m'en occupe. Je te préviendrai quand ce sera fait.
       *[other] { $agent } s'en occupe. Je te préviendrai quand ce sera fait.
    }
task-slow = Ça prend un peu de temps.
task-queued = La tâche « { $topic } » attend son tour.
task-running =
    { $agent ->
        [none] Je travaille encore sur « { $topic } ».
       *[other] { $agent } travaille encore sur « { $topic } ».
    }
task-done =
    { $agent ->
        [none] J'ai terminé « { $topic } ».
       *[other] { $agent } a terminé « { $topic } ».
    }
task-failed =
    { $agent ->
        [none] Je n'ai pas pu terminer « { $topic } ».
       *[other] { $agent } n'a pas pu terminer « { $topic } ».
    }
task-cancelled = La tâche « { $topic } » a été annulée.
task-asks = C'est au sujet de la tâche « { $topic } ».
task-result-request = (Le résultat de la tâche « { $topic } » ?)
task-kept-failing = Elle a été lancée { $tries } fois, et interrompue à chaque fois.
task-expired = Aucun exécutant ne l'a terminée en un jour.
worker-said = L'exécutant a dit : { $reason }
too-many-tasks = La limite de tâches en cours, { $limit }, est atteinte. Attends, ou annules-en.
