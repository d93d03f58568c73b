out-of-range = Il peut durer de 30 secondes à 15 minutes
ready = Ton podcast est prêt, et dure { $length }. Il est dans [ton dossier de podcasts](<{ $file }>).
