picture-standings = Standings
picture-no-results = No results yet
