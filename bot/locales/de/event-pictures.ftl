picture-standings = Punktestand
picture-no-results = Noch keine Ergebnisse
