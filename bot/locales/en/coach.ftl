hint-reason-sound = It looks like a good move from here.
