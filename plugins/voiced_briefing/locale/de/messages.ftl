opening = Hier ist dein Tagesüberblick.
