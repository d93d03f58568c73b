# There is no French dictionary, so a word is spelt as it was heard.
spelt = { $word } s'écrit { $letters }.
means =
    { $second ->
        [none] { $word } : { $first }.
       *[other] { $word } : { $first }. Ou : { $second }.
    }
unknown-word = Je ne peux pas définir « { $word } » : je n'ai pas de dictionnaire français.
