picture-standings = Ställning
picture-no-results = Inga resultat än
