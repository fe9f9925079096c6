### Challenges, invitations, rematches and the ping role.
### $user and $role are Discord's ids. Inside <t:…>, $until is a timestamp.

command-challenge = utmana
command-challenge-about = Utmana någon. Spelet börjar när hen tackar ja
command-challenge-member = Vem du vill spela mot
command-challenge-game = Vilket spel
command-challenge-pace = Hur lång tid ett drag får ta. Normalt 3 minuter
user-command-challenge = Utmana
command-admin-ping-role = pingroll
command-admin-ping-role-about = Välj eller skapa en roll som värdar kan kalla till spel
command-admin-ping-role-role = Utelämna för att se eller ta bort den nuvarande

button-accept = Tacka ja
button-turn-down = Tacka nej
button-withdraw = Dra tillbaka
button-make-daily = Gör den daglig
button-invite = Bjud in
button-close-to-others = Bara inbjudna
button-open-to-others = Öppna för alla
button-join-instead = Byt till bord { $number }
button-call-role = Kalla på spelare
button-pings-on = Pinga mig när det spelas
button-pings-off = Sluta pinga mig
button-make-ping-role = Skapa en pingroll
button-challenges-on = Slå på utmaningar
button-challenges-off = Stäng av utmaningar
menu-invite = Välj vilka du vill bjuda in
menu-withdraw = Dra tillbaka en inbjudan

## In the lobby

lobby-challenge = { $game }: en utmaning
lobby-invited = inbjuden
lobby-closed = 🔒 Bara inbjudna kan gå med.
lobby-seats-kept = Alla platser är upptagna eller reserverade.
lobby-starts-when-full = Spelet startar av sig självt när bordet är fullt.
others-wait = Andra väntar redan på det här spelet. Om du sätter dig hos dem stängs ditt eget bord.
joined = Du har en plats: { $table }
joined-closed-own = Bordet där du väntade ensam är stängt.

## Asking

challenge-which-game = Vilket spel vill du utmana <@{ $user }> i?
challenge-sent = Din utmaning är skickad. Spelet börjar så fort den antas.
invite-whom = De du väljer nämns i den här kanalen och får var sin plats reserverad.
invited = <@{ $user }> är inbjuden och har en plats reserverad.
rematch-waits = De andra är inbjudna. Spelet börjar när alla har tackat ja.
invitation = { $name } bjuder in dig till { $game }!
invitation-challenge = { $name } utmanar dig i { $game }!
invitation-rematch = { $name } bjuder in dig till revansch i { $game }!
invitation-lapses = En plats är reserverad åt dig. Inbjudan går ut { $until }.

## Answers

you-declined = Du tackade nej. Med /preferences kan du stänga av utmaningar och inbjudningar.
you-withdrew = Inbjudan är tillbakadragen.
heading-joined = { $name } har satt sig vid ditt bord!
heading-not-coming = Någon kommer inte.
heading-no-game = Inget spel den här gången.
guest-declined = { $name } tackade nej.
guest-lapsed = { $name } svarade inte i tid.
offer-daily = En daglig utmaning väntar ett dygn på svar, och varje drag har 24 timmar.
ending-declined = Utmaningen avböjdes.
ending-unanswered = Utmaningen gick ut utan svar.
ending-made-daily = Utmaningen gick ut och skickades igen som en daglig.
preferences-challenges-on = ⚔️ Andra kan utmana och bjuda in dig.
preferences-challenges-off = 🛡️ Ingen kan utmana eller bjuda in dig, utom till revansch.

## The ping role

admin-ping-role = Värdar kan kalla <@&{ $role }> till ett spel, och medlemmar kan ta rollen själva.
admin-ping-role-chosen = Värdar kan kalla <@&{ $role }> till ett spel. Jag delar aldrig ut den, eftersom jag inte har skapat den och inte ser allt som den ger tillgång till.
admin-no-ping-role = Pingroll: ingen
ping-role-set = Medlemmar kan nu ta eller avstå från <@&{ $role }> med en knapp vid varje öppet bord, eller i /preferences. Värdar kan kalla på rollen, en gång i timmen på hela servern.
ping-role-unset = Värdar kan inte längre kalla på någon roll. De som har den behåller den.
ping-role-offer = Ska jag skapa en roll som inte ger tillgång till något, och som medlemmar tar eller avstår från med en knapp?
ping-role-name = Brädspel
pings-on = 🔔 Du har <@&{ $role }> och pingas när en värd kallar på spelare.
pings-off = 🔕 Du har inte längre <@&{ $role }>.
role-call = { $name } söker spelare till { $game }!

## Refusals

refused-invited-a-bot = Bottar spelar inte. Vill du möta datorn öppnar du ett bord med /play och trycker på **Lägg till dator**.
refused-invited-oneself = Du kan inte utmana eller bjuda in dig själv. Välj någon annan.
refused-guest-cannot-see = <@{ $user }> kan inte se den här kanalen. Fråga i en som ni båda ser.
refused-guest-busy = <@{ $user }> sitter redan vid ett bord i den kanalen, eller vid för många. Fråga senare eller i en annan kanal.
refused-challenges-off = <@{ $user }> har stängt av utmaningar och inbjudningar, men kan gå med om du öppnar ett bord med /play.
refused-already-invited = <@{ $user }> har redan en plats eller en inbjudan vid det här bordet.
refused-invited-too-soon = <@{ $user }> har inte tackat ja till din senaste inbjudan. Du kan fråga igen <t:{ $until }:R>, och hen kan fråga dig.
refused-too-many-invitations = Den senaste timmen har { $limit } av dina inbjudningar inte antagits, vilket är gränsen. Försök senare, eller öppna ett bord för alla med /play.
refused-not-invited = Den här inbjudan är till någon annan, eller så gäller den inte längre.
refused-not-your-invitation = Bara värden eller den som skickade en inbjudan kan dra tillbaka den.
refused-invitation-gone = Den inbjudan gäller inte längre.
refused-seats-kept = Resten av platserna är reserverade för inbjudna. Med /play öppnar du ett annat bord.
refused-closed-to-others = Det här bordet är bara för inbjudna. Med /play öppnar du ett annat.
refused-channel-hidden = Det bordet finns i en kanal som du inte kan se. Med /play öppnar du ett här.
refused-no-ping-role = Servern har ingen roll att kalla på. En moderator kan välja en med /admin ping-role.
refused-called-too-soon = Någon kallade nyss på spelare på den här servern. Det går igen <t:{ $until }:R>. **Bjud in** fungerar fortfarande.
refused-ping-role-grants-rights = Vem som helst kan ta pingrollen, så den får inte ge några extra behörigheter på servern eller i en kanal. En moderator måste ta bort de behörigheterna från den.
refused-ping-role-out-of-reach = Jag kan inte dela ut den rollen. Den måste vara en vanlig roll under min egen, och jag behöver behörigheten Hantera roller.
refused-ping-role-silent = Ingen skulle få en avisering om jag nämnde den rollen. En moderator måste tillåta alla att nämna den, i rollens inställningar.
refused-ping-role-not-ours = Den rollen varken delar jag ut eller tar tillbaka, eftersom jag inte har skapat den. Fråga en moderator.
refused-ping-role-not-made = Discord lät mig inte skapa någon roll. Jag behöver behörigheten Hantera roller, och servern måste ha plats för en roll till.
