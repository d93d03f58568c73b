out-of-range = Puede durar entre 30 segundos y 15 minutos
ready = Tu pódcast está listo, y dura { $length }. Está en [tu carpeta de pódcasts](<{ $file }>).
