quoted = «{ $text }»
changed-since = Has cambiado eso en { $file } desde entonces, así que lo he dejado como está.

## How a request names a thing in full

list-called = lista de { $name }
item-called = { $name } de mi lista
note-called = la nota de { $name }

## Notes

note-question =
    { $text ->
        [none] ¿Tomo una nota?
       *[other] ¿Anoto «{ $text }»?
    }
ask-note = ¿Qué quieres que anote?
nothing-noted = No te he entendido, así que no he anotado nada.
noted = Anotado: { $text }.
dated-note = { CAPITAL($day) }: { $text }
latest-notes = Las últimas { $count } de { $total }:
no-notes =
    { $subject ->
        [none] No tienes notas.
       *[other] No tienes notas sobre { $subject }.
    }
note-gone = Esa nota ya no está.
which-note = ¿Qué nota borro?
say-which-note = Podría ser { $notes }. Dime qué nota borro.
delete-notes-question =
    { $count ->
        [1] ¿Borro la nota «{ $text }»?
       *[other] ¿Borro { $count } notas?
    }
deleted-notes =
    { $count ->
        [1] He borrado la nota «{ $text }».
       *[other] He borrado { $count } notas.
    }
put-back-notes =
    { $count ->
        [1] He recuperado la nota «{ $text }».
       *[other] He recuperado { $count } notas.
    }

## Facts

remember-question = ¿Recuerdo «{ $fact }»?
remembered = Lo recordaré: «{ $fact }».
remembered-again = Vuelvo a recordarlo: «{ $fact }».
remembered-instead = Lo recordaré: «{ $fact }», en lugar de { $old }.
facts = Me dijiste: { $facts }.
no-facts = Todavía nada.
still-in-the-history = Lo que dijiste sigue en una conversación guardada, que no puedo olvidar. `voiced history delete` la borra.
no-such-fact = No recuerdo nada parecido.
say-which-fact = Podría ser { $facts }. Dime qué olvido.
forget-secret-question = ¿Olvido lo que me dijiste sobre «{ $subject }»?
forget-question = ¿Olvido «{ $fact }»?
forgotten = He olvidado: «{ $fact }».

## Answers from what is stored

not-told = No lo sé. No me lo has dicho.
recalled =
    { $kind ->
        [note] Anotaste: «{ $text }».
        [item] En tu lista de { $list } tienes «{ $text }».
        [remark] { $day ->
            [hoy] Antes
            [ayer] Ayer
           *[other] El { $day }
        } dijiste: «{ $text }».
       *[fact] Me dijiste: «{ $text }».
    }
days-away =
    { $days ->
        [0] Es hoy.
        [1] { $is_past ->
            [yes] Fue ayer
           *[no] Es mañana
        }.
       *[other] { $is_past ->
            [yes] Fue hace { $days } días
           *[no] Faltan { $days } días
        }.
    }
no-past-requests = No encuentro nada parecido en nuestras conversaciones.
past-request = Me dijiste el { $day } «{ $request }»{ $reply ->
    [none] .
   *[other] , y respondí: { $reply }
}
past-requests = Dijiste { $requests }{ $more ->
    [0] .
    [1] , y antes una cosa más.
   *[other] , y antes { $more } cosas más.
}

## Which list, and which item

list-name = { $list }
which-list = ¿Qué lista?
say-which-list = Dime qué lista: { $lists }.
ask-list-name = ¿Cómo se llama la lista?
no-list-name = No he entendido el nombre, así que no he creado ninguna lista.
bad-list-name = El nombre de una lista puede tener hasta 60 letras, cifras, espacios y guiones.
no-such-list = No tienes ninguna lista de { $list }.
which-item = ¿Cuál?
say-which-item = Podría ser { $items }. Dime cuál.
items-on-list = { $items } en tu lista de { $list }
no-such-item =
    { $list ->
        [none] No encuentro { $item } en ninguna lista.
       *[other] No encuentro { $item } en tu lista de { $list }.
    }
it-has = Tiene { $items }.
too-few-items =
    { $count ->
        [0] No hay nada en tu lista de { $list }.
        [one] Solo hay una cosa en tu lista de { $list }.
       *[other] Solo hay { $count } cosas en tu lista de { $list }.
    }

## Adding

as-items =
    { $count ->
        [0] { "" }
        [1] , como una sola cosa
       *[other] , como { $count } cosas
    }
add-question =
    { $list ->
        [none] ¿Añado { $items } a una lista{ as-items }?
       *[other] ¿Añado { $items } a tu lista de { $list }{ as-items }?
    }
list-exists-question = Ya tienes una lista de { $list }. ¿Uso esa?
ask-items = ¿Qué apunto en la lista?
nothing-added = No te he entendido, así que no he añadido nada.
added = He añadido { $items } a tu lista de { $list }{ as-items }.
all-there-already = Eso ya está en tu lista de { $list }.
some-there-already = Ya tenía { $items }.
took-back = He quitado { $items } de tu lista de { $list }.

## Reading

no-lists = Todavía no tienes listas.
your-lists = Tus listas son { $lists }.
only-list = Solo tienes tu lista de { $list }.
contents = En tu lista de { $list }: { $items }.
empty = No hay nada en tu lista de { $list }.
all-lists-empty = No hay nada en ninguna lista.
found = Sí, tienes { $places }.
not-found =
    { $list ->
        [none] No, no encuentro { $item } en ninguna lista.
       *[other] No, no encuentro { $item } en tu lista de { $list }.
    }
you-have = Tienes { $counts }.
count-on-list =
    { $count ->
        [one] una cosa en tu lista de { $list }
       *[other] { $count } cosas en tu lista de { $list }
    }

## Taking off

with-lines =
    { $lines ->
        [0] { "" }
        [one] , con la línea que tiene debajo
       *[other] , con las { $lines } líneas que tiene debajo
    }
removal = { $items } en tu lista de { $list }{ with-lines }
remove-question = ¿Quito { $items } de tu lista de { $list }{ with-lines }?
tick-question = ¿Tacho { $items } de tu lista de { $list }?
say-what-to-move = Dime qué muevo, por ejemplo «pasa la leche a la lista de la fiesta».
say-what-to-take =
    { $list ->
        [none] Dime qué quito, y de qué lista.
       *[other] Dime qué quito de tu lista de { $list }.
    }
removed = He quitado { $items } de tu lista de { $list }.
ticked = He tachado { $items } de tu lista de { $list }.
put-back = He vuelto a poner { $items } en tu lista de { $list }.
put-back-many = He vuelto a poner { $count } cosas en tu lista de { $list }.

## Moving

move-question = ¿Paso { $items } de tu lista de { $source } a tu lista de { $target }?
moved = He pasado { $items } de tu lista de { $source } a tu lista de { $target }.
swap-question = ¿Cambio { $items }{ with-lines } por { $new } en tu lista de { $list }?
swapped = He cambiado { $items } por { $new } en tu lista de { $list }.
moved-back = He devuelto { $items } a tu lista de { $list }.

## Clearing

clear-question = ¿Vacío tu lista de { $list }?
cleared = Tu lista de { $list } ya está vacía.
cleared-not-deleted = Tu lista de { $list } ya está vacía. He conservado su archivo, que contiene algo más que la lista.
delete-list-question = ¿Borro tu lista de { $list }?
deleted-list = He borrado tu lista de { $list }.
brought-back = He recuperado tu lista de { $list }.
