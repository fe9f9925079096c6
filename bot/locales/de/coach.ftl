hint-reason-sound = Das sieht hier nach einem guten Zug aus.
