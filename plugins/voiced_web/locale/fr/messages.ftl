## The weather. A place comes first, as its preposition cannot be known.

ask-town = Dans quelle ville es-tu ?
no-home = Je ne sais pas où tu es. Donne-moi une ville, ou règle plugins.web.home.
unknown-place = Je ne trouve aucun lieu appelé { $place }. Essaie la ville la plus proche.
unknown-days = Je ne sais pas à quels jours correspond « { $said } ».
out-of-range = J'ai les prévisions d'aujourd'hui et des { $days } jours à venir. Demande un de ces jours-là.

sky = { $code ->
   *[0] ciel dégagé
    [1] ciel plutôt dégagé
    [2] quelques nuages
    [3] ciel couvert
    [45] brouillard
    [51] bruine
    [56] bruine verglaçante
    [61] pluie faible
    [63] pluie
    [65] forte pluie
    [66] pluie verglaçante
    [71] neige faible
    [73] neige
    [75] fortes chutes de neige
    [77] neige
    [80] averses
    [82] fortes averses
    [85] averses de neige
    [95] orages
    [96] orages avec grêle
}
fall = { $falls ->
    [snow] neige
   *[rain] pluie
}
weather-now = { $town } : il fait { $degrees } { $degrees ->
    [one] degré
   *[other] degrés
}, { sky }. { $today }
in-town = { $town }. { $days }
day-in-brief = { $day } : { sky }, jusqu'à { $high }.
day-in-full = { $day } : { sky }, { $low ->
    [none] {""}
   *[other] de { $low } à{" "}
}{ $high } { $high ->
    [one] degré
   *[other] degrés
}{ $chance ->
    [none] {""}
   *[other] , { $chance } % de risque de { fall }
}{ $wind ->
    [none] {""}
   *[other] , vent jusqu'à { $wind } { $imperial ->
        [yes] miles par heure
       *[no] km/h
    }
}.
hours-over = Ce moment est passé, et je n'ai que les prévisions.

on-day = { $day }
at-time = { $day } à { $time }
from-time-to-time = { $day } de { $start } à { $end }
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
next-hours = dans { $count ->
    [one] l'heure qui vient
   *[other] les { $count } prochaines heures
}
right-now = en ce moment

answered = { $yes ->
    [yes] Oui.
   *[no] Non.
} { $reply }
wet = { $town } : de la { fall } est prévue { $when }{ $start ->
    [none] {""}
   *[other] , entre { $start } et { $end }
}{ $chance ->
    [none] .
   *[other] , avec un risque de { $chance } %.
}
dry = { $town } : pas de { fall } prévue { $when }.{ $chance ->
    [none] {""}
   *[other] {" "}Le risque est de { $chance } %.
}
lowest = { $town } : la minimale { $when } est de { $degrees } { $degrees ->
    [one] degré
   *[other] degrés
}{ $at ->
    [none] .
   *[other] , à { $at }.
}
falls-on = { $town }. { $falls ->
    [frost] Du gel est prévu
   *[other] De la { fall } est prévue
} ces jours-là : { $days }.
falls-never = { $town } : { $falls ->
    [frost] aucun gel n'est prévu
   *[other] aucune { fall } n'est prévue
} ces jours-là.

sunrise = { $day }, le soleil { $over ->
    [yes] s'est levé
   *[no] se lève
} à { $time }.
sunset = { $day }, le soleil { $over ->
    [yes] s'est couché
   *[no] se couche
} à { $time }.
sun-stays-up = { $day }, le soleil ne se couche pas.
sun-stays-down = { $day }, le soleil ne se lève pas.

## Wikipedia

may-look-up = Il faudrait que je cherche, ce qui envoie la question à { $host }. Puis-je le faire désormais ?
not-looked-up = Alors je ne cherche pas.
ask-look-up = Que dois-je chercher ?
nothing-to-look-up = Je n'ai rien à chercher. Pose d'abord la question.
looked-up = D'après { $source }, article { $title } : { $text }
not-in-encyclopedia = Je ne sais pas. Je n'ai pas trouvé la réponse dans { $source }.
no-more = C'est tout ce que dit la page.
wiki-refused = { $host } a refusé : { $reason }
look-ups-question = { $allow ->
    [yes] Envoyer à Wikipédia les questions auxquelles je ne sais pas répondre ?
   *[no] Ne plus envoyer de questions à Wikipédia ?
}
look-ups-set = { $allow ->
    [yes] Je chercherai ce que je ne sais pas.
   *[no] Je n'enverrai plus de questions à Wikipédia.
}
look-ups-restored = Les recherches sont réglées comme avant.

## Currencies

exchanged = Pour { $given }, on obtient { $result }, au taux de la Banque centrale européenne du { $day }.
unknown-currency = Je ne connais pas la devise dans « { $words } ».
no-rate = Je ne sais pas. La Banque centrale européenne ne donne pas de taux pour cette devise : { $currency }.

## Searches and pages

nothing-found = La recherche n'a rien donné.
not-text = Ce n'est pas une page de texte, mais du contenu { $kind }.
no-text = Je ne trouve aucun texte lisible sur cette page. Il faut peut-être un navigateur.
not-an-address = Cela ne mène pas à une adresse web, comme https://example.org.
too-large = Ce que { $host } a envoyé dépasse { $megabytes } Mo, et c'est ma limite.
too-slow = { $host } a mis plus de { $seconds } secondes. Réessaie plus tard.
too-many-redirects = { $host } redirige plus de { $most } fois.
unreachable = Je n'arrive pas à joindre { $host }. Vérifie l'adresse et le réseau.
http-error = { $host } a répondu par l'erreur { $status }.
