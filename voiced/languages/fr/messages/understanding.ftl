proposal = { $values ->
    [none] { $tool }. Je continue ?
   *[other] { $tool } : { $values }. Je continue ?
}
cannot-wait = Je ne peux pas attendre que ce soit fini : la suite se ferait donc tout de suite. { $question }
cannot-do-part = Je ne peux pas tenir compte de « { $words } ». Sans cela : { $question }
what-is = Quelle valeur pour « { $name } » ?
offer = { $question } : { $options } ?
which = Quel choix pour « { $name } »
unknown-value = Je ne connais pas « { $words } ».
only-choice = Tu veux dire { $name } ?
not-understood = Je n'ai pas compris, je n'ai donc rien fait.
left-the-rest = J'ai laissé de côté le reste de ta demande.
cannot-do-the-rest = Je ne peux pas faire le reste : « { $words } ».
done = C'est fait.

cannot-do = Je ne peux pas faire ça.
cannot-see = Je ne sais pas, et je ne peux pas le vérifier.
cannot-solve = Je ne peux pas faire ce calcul.
only-a-remark = J'ai pris cela pour une remarque, et je n'ai rien changé.
kept = D'accord, je n'ai rien changé.
nothing-to-change = Je ne sais pas quoi modifier. Redis la demande en entier.
nearest-ability = Ce que tu peux demander de plus proche, c'est « { $example } ».
plugin-could = Une extension pourrait l'ajouter.
try-other-words = Si c'est dans mes compétences, essaie avec d'autres mots.
who-i-am = { $name ->
    [none] Je suis un assistant vocal qui fonctionne sur cet ordinateur. Tu peux me parler, ou m'écrire.
   *[other] Je suis { $name }, un assistant vocal qui fonctionne sur cet ordinateur. Tu peux me parler, ou m'écrire.
}
can-you = peux-tu { $words }
please = { $words } s'il te plaît
all-the-things = { $kind ->
    [timer] tous les minuteurs
    [alarm] toutes les alarmes
    [reminder] tous les rappels
   *[other] tous les { $kind }s
}
the-thing = { $kind ->
    [timer] le minuteur
    [alarm] l'alarme
    [reminder] le rappel
    [list] la liste
    [note] la note
    [event] le rendez-vous
    [window] la fenêtre
    [volume] le volume
    [brightness] la luminosité
    [media] la musique
    [music] la musique
   *[other] le { $kind }
}
