## What is said at the table. $deed is a talk-verb, and $asked a talk-verb-you.

talk-said = { $name }: „{ $words }“
talk-said-to = { $name } zu { $other }: „{ $words }“
talk-at-least = Ich habe mindestens { $number } bei { $film }.
talk-at-most = Ich habe höchstens { $number } bei { $film }.
talk-promise = Ich { $deed } { $film }.
talk-offer = { $asked } du { $yours }, { $deed } ich { $film }.
talk-accept = Abgemacht. Ich { $deed } { $film }.
talk-decline = Nein, danke.
talk-verb-back = stütze
talk-verb-sink = drücke
talk-verb-spare = schone
talk-verb-you-back = Stützt
talk-verb-you-sink = Drückst
talk-verb-you-spare = Schonst
stamp-true = ✅ wahr
stamp-bluff = 🃏 Bluff
stamp-kept = ✅ gehalten
stamp-broken = 💔 gebrochen
stamp-declined = ✋ abgelehnt
stamp-lapsed = ⌛ verfallen
promised = Dein Wort: „{ $words }“
promised-none-keeps = Kein Zug hält das.
promised-none-keeps-all = Kein Zug hält alles davon.

## Why something may not be said

illegal-no-talk = In diesem Spiel gibt es kein Tischgespräch.
illegal-not-talk = Das ist kein Tischgespräch: Es gibt nur Behauptungen, Versprechen, Angebote und Antworten.
illegal-talk-in-opening = Das Tischgespräch beginnt nach der Eröffnung.
illegal-said-enough = Zwischen zwei eigenen Zügen darf man höchstens zweimal sprechen.
illegal-no-such-seat = Diesen Platz gibt es am Tisch nicht.
illegal-offer-to-oneself = Ein Angebot muss an jemand anderen gehen.
illegal-offer-out = Man darf nur ein unbeantwortetes Angebot offen haben.
illegal-no-offer = Es gibt kein offenes Angebot. Vielleicht ist es verfallen oder schon beantwortet.

## Say…

button-say = Sagen…
button-accept-offer = Annehmen
button-decline-offer = Ablehnen
button-start-over = Von vorn
button-at-least = Mindestens…
button-at-most = Höchstens…
button-deed-back = Stützen
button-deed-sink = Drücken
button-deed-spare = Schonen
say-heading = 💬 Tischgespräch
say-about = Alle hören es, und du darfst lügen. Zwischen zwei deiner Züge kannst du zweimal sprechen.
say-about-film = Behaupte oder versprich etwas zu einem Film:
say-to-whom = Oder mach jemandem ein Angebot:
say-true-share = dein wahrer Anteil: { $share }
say-claim = Behaupte, dein Anteil sei…
say-at-least = Behaupte, dein Anteil sei mindestens:
say-at-most = Behaupte, dein Anteil sei höchstens:
say-promise = Oder versprich, ihn im nächsten Zug zu…
say-deeds = Stützen: den Wert heben oder Flop stoppen. Drücken: ihn senken oder Top stoppen. Schonen: alles außer drücken.
say-asks = Was soll { $name } im nächsten Zug tun?
say-gives = Wenn { $name } { $film } { $deed }: Was tust du im nächsten Zug?
talk-verb-they-back = stützt
talk-verb-they-sink = drückt
talk-verb-they-spare = schont
refused-no-talk = Dieser Tisch spielt ohne Tischgespräch.
refused-talk-stale = Du hast inzwischen gezogen oder gesprochen, darum hat dieser Knopf nichts weiter gesagt.
refused-offer-gone = Dieses Angebot ist nicht mehr offen.

## Going without

option-talk = gespräch
command-play-top-oder-flop-talk = False: keine Behauptungen, Versprechen oder Angebote. Das Spiel zählt so oder so
command-event-top-oder-flop-talk = { command-play-top-oder-flop-talk }
command-practice-talk = False: keine Behauptungen, Versprechen oder Angebote in Top oder Flop
set-up-no-talk = ohne Tischgespräch
