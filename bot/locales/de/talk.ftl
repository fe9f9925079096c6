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

## Why something may not be said

illegal-no-talk = In diesem Spiel gibt es kein Tischgespräch.
illegal-not-talk = Das ist kein Tischgespräch: Es gibt nur Behauptungen, Versprechen, Angebote und Antworten.
illegal-talk-in-opening = Das Tischgespräch beginnt nach der Eröffnung.
illegal-said-enough = Zwischen zwei eigenen Zügen darf man höchstens zweimal sprechen.
illegal-no-such-seat = Diesen Platz gibt es am Tisch nicht.
illegal-offer-to-oneself = Ein Angebot muss an jemand anderen gehen.
illegal-offer-out = Man darf nur ein unbeantwortetes Angebot offen haben.
illegal-no-offer = Es gibt kein offenes Angebot. Vielleicht ist es verfallen oder schon beantwortet.
