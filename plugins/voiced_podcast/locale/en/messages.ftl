out-of-range = It can last from 30 seconds to 15 minutes
ready = Your podcast is ready, and lasts { $length }. It is in [your podcasts folder](<{ $file }>).
