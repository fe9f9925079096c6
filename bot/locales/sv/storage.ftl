maybe-stored = Jag tappade kontakten med min databas just när jag sparade, så jag vet inte än om det gick igenom. Titta efter om en stund, och försök igen om det inte gjorde det. Du förlorar inte din tur på grund av detta.
move-stored = Ditt drag är gjort, men sedan nådde jag inte min databas. Titta igen om en stund.
