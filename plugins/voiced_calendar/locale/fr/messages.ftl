### A title's gender is not known, so nothing agrees with it.

## Events and times

event-called = le rendez-vous { $name }
untitled = événement sans titre
declined = { $title } (invitation refusée)
event-when = { $title } { $when }

on-day = { $day }
day-at-time = { $day } à { $time }
part-of-today = { $part ->
    [morning] ce matin
    [afternoon] cet après-midi
    [evening] ce soir
   *[night] cette nuit
}
part-of-day = { $day } { $part ->
    [morning] matin
    [afternoon] après-midi
    [evening] soir
   *[night] dans la nuit
}
now = en ce moment
later-today = d'ici la fin de la journée
week = { $ahead ->
    [-1] la semaine dernière
    [1] la semaine prochaine
   *[0] cette semaine
}
weekend = { $ahead ->
    [-1] le week-end dernier
    [1] le week-end prochain
   *[0] ce week-end
}
month = { $ahead ->
    [-1] le mois dernier
    [1] le mois prochain
   *[0] ce mois-ci
}
next-days = dans les { $count } prochains jours
from-day-to-day = d(e) { $first } (à) { $last }
from-time-to-time = { $when } jusqu'à { $end }
part-from-time = { $day } { $side ->
    [after] après
   *[before] avant
} { $time }
others = { $count } autres
unknown-time = Je ne sais pas à quand correspond « { $said } ». Donne un jour, comme « vendredi » ou « le 5 mars ».

## What is on

nothing-on = Tu n'as rien de prévu { $bare }.
you-have = { $when }, tu as { $events }.
more-events = Il y en a encore { $count } ensuite.
listed-all-day = { $title } toute la journée
listed-until = { $title } jusqu'(à) { $end }
listed-at = { $title } à { $time }
listed-at-until = { $title } de { $time } (à) { $end }

ask-look-up = Chercher « { $name } » dans ton agenda ?
ask-look-up-next = Chercher ton prochain rendez-vous ?
no-next-event = Je n'ai rien trouvé { $when }.
no-next-event-like = Je n'ai rien trouvé qui ressemble à « { $name } » { $when }.
coming-year = dans l'année qui vient
event-is = { $title }, c'est { $begun ->
    [yes] en ce moment
   *[no] { $when }
}{ $until ->
    [none] {""}
   *[other] , jusqu'(à) { $until }
}{ $has_place ->
    [yes] . Lieu : { $place }.
   *[no] .
}

event-place = { $kind ->
    [place] { $event }. Lieu : { $place }.
    [both] { $event }. Lieu : { $place }, et en ligne sur { $host }.
    [online] { $event }, c'est en ligne, sur { $host }.
   *[unknown] Ton agenda n'indique aucun lieu pour { $event }.
}
guests = { $event }.
no-guests = Ton agenda n'indique personne d'autre pour { $event }.
guests-coming = { $names } { $count ->
    [one] vient.
   *[other] viennent.
}
guests-maybe = { $names } { $count ->
    [one] viendra
   *[other] viendront
} peut-être.
guests-invited = { $names } { $count ->
    [one] n'a
   *[other] n'ont
} pas répondu.
guests-declined = { $names } { $count ->
    [one] a
   *[other] ont
} refusé.

gap = { $day ->
    [none] {""}
   *[other] { $day }{" "}
}de { $start } (à) { $end }
gap-called = le { $day } de { $start } à { $end }
free-at = Tu es libre { $times }.
no-gap = Tu n'as pas de créneau de { $length } { $when }{ $events ->
    [none] .
   *[other] , car tu as { $events } toute la journée.
}
next-gap = Le prochain est { $times }.

free = Tu es libre { $when }.
free-though = Tu es libre { $when }, même si tu as { $events }.
busy = Tu n'es pas libre : { $when }, tu as { $events }.
starts-soon = { $title } commence à { $time }.

## Changes

only-readable = Je peux seulement lire tes agendas. Pour en modifier un, il me le faut en fichier ou par CalDAV.
event-only-readable = « { $title } » est dans un agenda que je peux seulement lire.
needs-time = { $when }, ce n'est pas assez précis. Redemande avec une heure.
too-often = Je ne peux pas ajouter un événement qui se répète { $repeats }.
two-lengths = Cela lui donne deux durées : { $one } et { $other }. Redemande avec une seule.
new-event = « { $title } » { $when }{ $lasts ->
    [until] {" "}jusqu'à { $end }
    [days] { $days ->
        [one] , toute la journée
       *[other] , pendant { $days } jours
    }
   *[hour] {""}
}{ $repeats ->
    [none] {""}
   *[other] , puis { $repeats }
}
ask-add = Ajouter { $event } ?
added = J'ai ajouté { $event }.
undid-add = J'ai retiré « { $title } » de ton agenda.

not-found = Je n'ai rien trouvé dans ton agenda{ $when ->
    [none] .
   *[other] {" "}{ $when }.
}
not-found-like = Je n'ai rien trouvé qui ressemble à « { $name } » dans ton agenda{ $when ->
    [none] .
   *[other] {" "}{ $when }.
}
several-fit = Il y en a { $count } : { $events }. Redemande avec son nom ou son heure.

ask-cancel = Annuler « { $title } » { $when }{ $repeats ->
    [yes] , cette fois seulement
   *[no] {""}
} ?
cancelled = J'ai annulé « { $title } » { $when }.
undid-cancel = J'ai rétabli « { $title } » { $when }.

clashes = Cela chevauche { $events }.

ask-cancel-all = Annuler { $count ->
    [one] cet événement
   *[other] ces { $count } événements
}{ $repeats ->
    [yes] , sans les autres répétitions
   *[no] {""}
} : { $events } ?
cancelled-all = J'ai annulé { $events }.
not-cancelled = Je n'ai pas pu annuler « { $title } » : { $reason }
not-put-back = Je n'ai pas pu rétablir « { $title } » : { $reason }
nothing-to-cancel = Tu n'as aucun rendez-vous à annuler { $when }.
cancel-all-when = Redemande avec un jour ou un moment, comme « demain » ou « cet après-midi ».
too-many-to-cancel = Cela fait { $count } événements, et j'en annule au plus { $most } à la fois. Demande moins de jours.

needs-destination = Il me faut un jour ou une heure, comme « vendredi à 15 h », et non « { $said } ».
only-organiser-moves = Tu n'organises pas « { $title } », et seule la personne qui l'organise peut en changer la date.
moves-only-yours = Tu n'organises pas cet événement, il ne bouge donc que dans ton agenda.
ask-move = Déplacer « { $title } » ({ $when }) (à) { $to }{ $repeats ->
    [yes] , cette fois seulement
   *[no] {""}
} ?
moved = J'ai déplacé « { $title } » (à) { $to }.
undid-move = J'ai remis « { $title } » (à) { $bare }.

calendar-gone = L'agenda { $name } n'est plus configuré.
calendar-left-alone = Cet agenda est tronqué ou endommagé, je n'y ai donc pas touché. Exporte-le de nouveau.
event-left-alone = Je ne peux pas lire « { $title } » en entier, je n'y ai donc pas touché. Fais la modification dans ton agenda.
changed-elsewhere = Cet événement a été modifié ailleurs, je n'y ai donc pas touché. Redemande.

## Who is emailed

mail-to = { $to ->
    [organiser] à la personne qui l'organise
    [guests] { $count ->
        [one] à la personne invitée
       *[other] aux { $count } invités
    }
   *[others] aux autres participants
}
mail-told = { mail-to }{ $declines ->
    [yes] {" "}pour signaler ton refus
   *[no] {""}
}
mail-warning = { $sure ->
    [yes] Cela enverra un e-mail { mail-told }, et revenir en arrière aussi.
   *[no] Cela peut envoyer un e-mail { mail-told }, et revenir en arrière aussi.
}
mails-warning = Pour { $count } d'entre eux, cela { $sure ->
    [yes] enverra
   *[no] peut envoyer
} un e-mail aux participants, et revenir en arrière aussi.
mails-report = Pour { $count } d'entre eux, cela { $sure ->
    [yes] envoie
   *[no] peut envoyer
} { $again ->
    [yes] un nouvel e-mail
   *[no] un e-mail
} aux participants.
mail-report = Cela { $sure ->
    [yes] envoie
   *[no] peut envoyer
} { $again ->
    [yes] un nouvel e-mail
   *[no] un e-mail
} { mail-to }.

## Joining a meeting

no-meeting = Aucune réunion n'est en cours, ni prévue dans l'heure.
no-link = Il n'y a pas de lien pour « { $title } ».
ask-link = Le lien de « { $title } » mène à { $host }. Je l'utilise ?

## What could not be read

calendar-at = sur { $host }
still-loading = Je charge encore l'agenda { $calendar }. Redemande dans un instant.
slow = L'agenda { $calendar } tarde à répondre.
from-copy = Cela vient de ma copie, qui date de { $recent ->
    [yes] moins d'une minute
   *[no] { $age }
}.
unreachable = Je n'arrive pas à joindre l'agenda { $calendar }.
unreadable = Je ne peux pas lire l'agenda { $calendar } ({ $reason }).
unwritable = Je ne peux pas écrire dans l'agenda { $calendar } : { $reason }.
came-cut-short = L'agenda { $calendar } est arrivé tronqué.
server-error = L'agenda { $calendar } a répondu par l'erreur { $status }.
change-refused = L'agenda { $calendar } a refusé la modification, avec l'erreur { $status }.
gap-damaged = L'agenda { $calendar } est tronqué ou endommagé
gap-empty = L'agenda { $calendar } est un fichier vide
gap-unread = Je n'ai pas pu lire en entier { $names } dans l'agenda { $calendar }
gap-more = { $count } de plus
may-have-missed = { $gap }, quelque chose a donc pu m'échapper.
