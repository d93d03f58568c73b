opening = Voici ton point du jour.
