maybe-stored = Die Verbindung zu meiner Datenbank ist genau beim Speichern abgerissen, darum weiß ich noch nicht, ob es geklappt hat. Schau gleich nach, und versuch es sonst noch einmal. Du verlierst dadurch keinen Zug.
move-stored = Dein Zug ist gemacht, aber danach konnte ich meine Datenbank nicht erreichen. Bitte schau gleich noch einmal nach.
