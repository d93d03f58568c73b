# There is no Spanish dictionary, so a word is spelt as it was heard.
spelt = { $word } se escribe { $letters }.
means =
    { $second ->
        [none] { $word }: { $first }.
       *[other] { $word }: { $first }. O bien: { $second }.
    }
unknown-word = No sé qué significa «{ $word }»: no tengo diccionario de español.
