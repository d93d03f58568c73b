the-stopwatch = le chronomètre
the-pomodoro = le pomodoro
undone = C'est annulé. { $state }
changed-since = Cela a changé depuis, je n'y touche donc pas.

no-stopwatch = Le chronomètre n'est pas lancé. Pour un compte à rebours, dis « minuteur ».
stopwatch-start-proposal = Je lance le chronomètre ?
stopwatch-started = Le chronomètre est lancé.
stopwatch-restarted = Le chronomètre repart de zéro. Il était à { $time }.
stopwatch-already = Le chronomètre tourne déjà, il est à { $time }.
stopwatch-undone = J'ai remis le chronomètre à zéro.
stopwatch-at =
    { $running ->
        [yes] Le chronomètre tourne, il est à { $time }.
       *[no] Le chronomètre est arrêté à { $time }.
    }
stopwatch-stop-proposal =
    { $resume ->
        [yes] Je fais repartir le chronomètre ?
       *[no] J'arrête le chronomètre ?
    }
reset-proposal = Je remets le chronomètre à zéro ?
stopwatch-reset = Le chronomètre est remis à zéro. Il était à { $time }.
lap-proposal = Je note un tour ?
lap = Tour { $number } : { $time }.
in-all = En tout, { $time }.
fastest-lap = Le plus rapide est le tour { $number }, en { $time }.
no-laps = Il n'y a pas encore de tour.
too-many-laps = Le chronomètre garde { $most } tours au plus. Remets-le d'abord à zéro.

no-pomodoro = Aucun pomodoro n'est en cours.
pomodoro-start-proposal = Je lance un pomodoro ?
pomodoro-started =
    { $rounds ->
        [one] Pomodoro lancé : une session de { $work }.
       *[other] Pomodoro lancé : { $rounds } sessions de { $work }, avec des pauses de { $rest }.
    }
pomodoro-replaced = Il remplace le précédent.
pomodoro-already = Un pomodoro est déjà en cours.
only-while-running = Je ne peux annoncer les pauses que si voiced tourne.
pomodoro-range = Une session ou une pause dure entre { $shortest } et { $longest }, et il y a de 1 à { $most } sessions.
pomodoro-at =
    { $resting ->
        [yes] Il reste { $left } de pause après le pomodoro { $round } sur { $rounds }.
       *[no] Il reste { $left } au pomodoro { $round } sur { $rounds }.
    }
pomodoro-paused = Il est suspendu.
phase-begins =
    { $resting ->
        [yes] Le pomodoro { $round } est terminé. Prends { $length } de pause.
       *[no] On reprend : pomodoro { $round } sur { $rounds }, pendant { $length }.
    }
pomodoro-over = C'était le dernier pomodoro. Prends une vraie pause.
pomodoro-was-over = Ton dernier pomodoro s'est terminé il y a { $ago }.
pomodoro-pause-proposal =
    { $resume ->
        [yes] Je reprends le pomodoro ?
       *[no] Je suspends le pomodoro ?
    }
skip-proposal = Je saute la pause du pomodoro ?
no-break = Ce n'est pas la pause.
end-proposal = J'arrête le pomodoro ?
pomodoro-ended = J'ai arrêté le pomodoro.
