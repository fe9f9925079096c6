## /admin check

command-admin-check = testa
command-admin-check-about = Testa mina meddelanden i den här kanalen och som DM till dig, och se vad som behöver fixas
refused-check-running = Ett test pågår redan på servern, och jag kör ett i taget. Försök igen om en stund.
refused-checked-too-often = Servern har kört { $limit } tester på en minut, och fler går inte. Försök igen om { $seconds } s.
check-running = Testar … Några exempel dyker upp och försvinner igen, här och i dina DM.
check-passed = Klart att spela i { $channel }
check-failed = Något behöver fixas i { $channel }
check-again = Kör sedan /admin check igen.
check-next = Öppna nu ett första bord med { $play }. Resten är valfritt och finns i { $settings }.
check-next-zone = Spelkvällar, kluringar och säsonger följer UTC tills du väljer en tidszon med { $season }.

## The samples

check-sample = Ett exempel från /admin check. Det försvinner strax.
check-sample-headline = Bara ett test: { $headline }
check-sample-thread = Test från /admin check
check-sample-clicked = Det där är bara ett exempel från /admin check, så inget hände. Med /play öppnar du ett riktigt bord.

## The steps

check-permissions = Mina behörigheter här
check-call = Ett meddelande som nämner en spelare
check-board = { $game }: lobby och spelplan
check-replay = { $game }: animation och repris
check-thread = En tråd för ett spel
check-private-hand = En hand som bara du ser
check-dm = En hand via DM
check-champion-role = Mästarrollen
check-ping-role = Pingrollen
check-events = Spelkvällar bland serverns evenemang
check-clearing-up = Städning

## What was found

check-barred = Det testar jag när mina behörigheter här är i ordning.
check-no-role = Ingen är vald. Vill du ha en, använd { $command }.
check-ping-role-gone = Den har tagits bort. Välj en annan med /admin ping-role.
check-no-events = De syns där bara om jag har behörigheten Skapa evenemang. De fungerar även utan den.
check-thread-stays = Den tomma tråden { $thread } är stängd. Du kan ta bort den; själv skulle jag behöva behörigheten Hantera trådar.
check-left = Jag kunde inte ta bort ett exempel i { $place }. Det gör ingen skada, och du kan ta bort det.
check-cure-permissions = Ge mig de här behörigheterna under Redigera kanal: { $permissions }.
check-cure-forbidden = Discord låter mig inte. Se under Redigera kanal om jag eller mina roller nekas någon behörighet, och kolla att jag inte har timeout.
check-cure-picture = Discord tog inte emot bilden eller filen. Spelen fortsätter då som text. Visa den här rapporten för den som driver mig.
check-cure-edit = Discord tog emot meddelandet men lät mig inte ändra det. I ett spel skickar jag då ett nytt. Visa den här rapporten för den som driver mig.
check-cure-host = Det beror inte på serverns inställningar. Visa den här rapporten för den som driver mig.
check-cure-later = Discord var överbelastat eller svarade inte. Det brukar gå över. Dyker ett exempel upp i efterhand kan du ta bort det.
check-cure-deleted = Exemplet togs bort innan jag var klar. Om en annan bot städar i kanalen behöver den låta mina meddelanden vara.
check-cure-automod = AutoMod stoppade det. Undanta min roll eller den här kanalen från regeln, under AutoMod i serverinställningarna.
check-cure-locked = Tråden är låst. Lås upp den, eller spela någon annanstans.
check-cure-dms-closed = Du tar inte emot DM från mig. Tillåt direktmeddelanden i serverns sekretessinställningar, och kolla att du inte har blockerat mig. Det gäller bara dig: den som inte får DM blir nämnd i kanalen och trycker på { button-my-hand }.
check-cure-quarantined = Discord har flaggat mig som spam, så ingen får mina DM. Den som driver mig måste överklaga hos Discords support. Tills dess nämner jag spelarna i kanalen.
check-cure-two-factors = Servern kräver tvåfaktorsautentisering för moderering. Den som driver mig måste slå på det för sitt Discord-konto.
