quoted = « { $text } »
changed-since = Tu as modifié cela dans { $file } entre-temps, je n'y ai donc pas touché.

list-called = la liste { $name }
item-called = { $name } sur ma liste
note-called = la note { $name }

# Only the usual list is sure to take "de".
your-list = ta liste { $list ->
    [courses] de courses
    [course] de courses
   *[other] « { $list } »
}

## Notes

note-question =
    { $text ->
        [none] Prendre une note ?
       *[other] Noter « { $text } » ?
    }
ask-note = Que dois-je noter ?
nothing-noted = Je n'ai pas compris, je n'ai donc rien noté.
noted = C'est noté : { $text }.
dated-note = { CAPITAL($day) } : { $text }
latest-notes = { $count ->
    [one] La dernière
   *[other] Les { $count } dernières
} sur { $total } :
no-notes =
    { $subject ->
        [none] Tu n'as aucune note.
       *[other] Tu n'as aucune note sur « { $subject } ».
    }
note-gone = Cette note n'existe plus.
which-note = Quelle note dois-je supprimer ?
say-which-note = Ça peut être { $notes }. Dis-moi quelle note supprimer.
delete-notes-question =
    { $count ->
        [1] Supprimer la note « { $text } » ?
       *[other] Supprimer { $count } notes ?
    }
deleted-notes =
    { $count ->
        [1] J'ai supprimé la note « { $text } ».
       *[other] J'ai supprimé { $count } notes.
    }
put-back-notes =
    { $count ->
        [1] J'ai rétabli la note « { $text } ».
       *[other] J'ai rétabli { $count } notes.
    }

## Facts

remember-question = Retenir « { $fact } » ?
remembered = Je retiens : « { $fact } ».
remembered-again = Je retiens de nouveau : « { $fact } ».
remembered-instead = Je retiens : « { $fact } », à la place de { $old }.
facts = Tu m'as dit : { $facts }.
no-facts = Rien pour l'instant.
still-in-the-history = Ce que tu en as dit reste dans une conversation enregistrée, que je ne peux pas oublier. `voiced history delete` la supprime.
no-such-fact = Je ne me souviens de rien de tel.
say-which-fact = Ça peut être { $facts }. Dis-moi quoi oublier.
forget-secret-question = Oublier ce que tu m'as dit sur « { $subject } » ?
forget-question = Oublier « { $fact } » ?
forgotten = J'ai oublié : « { $fact } ».

## Answers from what is stored

not-told = Je ne sais pas. Tu ne me l'as pas dit.
recalled =
    { $kind ->
        [note] Tu as noté : « { $text } ».
        [item] Il y a « { $text } » sur { your-list }.
        [remark] Tu as dit { $day ->
            [today] tout à l'heure
            [yesterday] hier
           *[other] { $day }
        } : « { $text } ».
       *[fact] Tu m'as dit : « { $text } ».
    }
days-away =
    { $days ->
        [0] C'est aujourd'hui.
        [1] { $is_past ->
            [yes] C'était hier.
           *[no] C'est demain.
        }
       *[other] { $is_past ->
            [yes] C'était il y a { $days } jours.
           *[no] C'est dans { $days } jours.
        }
    }
no-past-requests = Je ne trouve rien de tel dans nos conversations.
past-request = { CAPITAL($day) }, tu as dit « { $request } »{ $reply ->
    [none] .
   *[other] , et j'ai répondu : { $reply }
}
past-requests = Tu as dit { $requests }{ $more ->
    [0] .
    [one] , et une autre chose avant cela.
   *[other] , et { $more } autres choses avant cela.
}

## Which list, and which item

list-name = { $list }
which-list = Quelle liste ?
say-which-list = Dis-moi quelle liste : { $lists }.
ask-list-name = Comment s'appelle la liste ?
no-list-name = Je n'ai pas compris le nom, je n'ai donc créé aucune liste.
bad-list-name = Le nom d'une liste peut compter jusqu'à 60 lettres, chiffres, espaces et traits d'union.
no-such-list = Tu n'as pas de liste { $list ->
    [courses] de courses
    [course] de courses
   *[other] « { $list } »
}.
which-item = Quel élément ?
say-which-item = Ça peut être { $items }. Dis-moi quel élément.
items-on-list = { $items } sur { your-list }
no-such-item =
    { $list ->
        [none] Je ne trouve « { $item } » sur aucune liste.
       *[other] Je ne trouve pas « { $item } » sur { your-list }.
    }
it-has = Elle contient : { $items }.
too-few-items =
    { $count ->
        [0] Il n'y a rien sur { your-list }.
        [one] Il n'y a qu'un élément sur { your-list }.
       *[other] Il n'y a que { $count } éléments sur { your-list }.
    }

## Adding

as-items =
    { $count ->
        [0] { "" }
        [1] , en un seul élément
       *[other] , en { $count } éléments
    }
add-question =
    { $list ->
        [none] Ajouter { $items } à une liste{ as-items } ?
       *[other] Ajouter { $items } à { your-list }{ as-items } ?
    }
list-exists-question = Tu as déjà { your-list }. Je la complète ?
ask-items = Que faut-il mettre sur la liste ?
nothing-added = Je n'ai pas compris, je n'ai donc rien ajouté.
added = J'ai ajouté { $items } à { your-list }{ as-items }.
all-there-already = C'est déjà sur { your-list }.
some-there-already = Il y avait déjà { $items }.
took-back = J'ai retiré { $items } de { your-list }.

## Reading

no-lists = Tu n'as pas encore de liste.
your-lists = Voici tes listes : { $lists }.
only-list = Tu n'as que { your-list }.
contents = Sur { your-list } : { $items }.
empty = Il n'y a rien sur { your-list }.
all-lists-empty = Toutes tes listes sont vides.
found = Oui, tu as { $places }.
not-found =
    { $list ->
        [none] Non, je ne trouve « { $item } » sur aucune liste.
       *[other] Non, je ne trouve pas « { $item } » sur { your-list }.
    }
you-have = Tu as { $counts }.
count-on-list =
    { $count ->
        [one] { $count } élément sur { your-list }
       *[other] { $count } éléments sur { your-list }
    }

## Taking off

with-lines =
    { $lines ->
        [0] { "" }
        [one] , avec la ligne en dessous
       *[other] , avec les { $lines } lignes en dessous
    }
removal = { $items } sur { your-list }{ with-lines }
remove-question = Retirer { $items } de { your-list }{ with-lines } ?
tick-question = Cocher « { $items } » sur { your-list } ?
say-what-to-move = Dis-moi quoi déplacer, par exemple « déplace le lait vers la liste fête ».
say-what-to-take =
    { $list ->
        [none] Dis-moi quoi retirer, et de quelle liste.
       *[other] Dis-moi quoi retirer de { your-list }.
    }
removed = J'ai retiré { $items } de { your-list }.
ticked = J'ai coché « { $items } » sur { your-list }.
put-back = J'ai remis { $items } sur { your-list }.
put-back-many = J'ai remis { $count } éléments sur { your-list }.

## Moving

move-question = Déplacer { $items } de ta liste « { $source } » vers ta liste « { $target } » ?
moved = J'ai déplacé { $items } de ta liste « { $source } » vers ta liste « { $target } ».
swap-question = Remplacer { $items }{ with-lines } par { $new } sur { your-list } ?
swapped = J'ai remplacé { $items } par { $new } sur { your-list }.
moved-back = J'ai remis { $items } sur { your-list }.

## Clearing

clear-question = Vider { your-list } ?
cleared = J'ai vidé { your-list }.
cleared-not-deleted = J'ai vidé { your-list }. J'ai gardé son fichier, qui contient autre chose.
delete-list-question = Supprimer { your-list } ?
deleted-list = J'ai supprimé { your-list }.
brought-back = J'ai rétabli { your-list }.
