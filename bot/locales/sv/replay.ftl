## Looking back

replay = Repris: drag { $step } av { $moves }
button-coach = Fråga tränaren
button-animation = Se den avgörande omgången
button-share = Dela i den här kanalen
animation = Den avgörande omgången
shared-by = delad av { $name }
coach = Tränaren
coach-thinking = 💭 Tränaren går igenom spelet …
coach-estimate = Det här är uppskattningar, utifrån vad varje spelare kunde veta just då.
coach-no-mistakes = Inget dyrt misstag hittades.
coach-move = Drag { $move }
coach-exact = { $played } tappade en vunnen omgång; { $better } vinner.
menu-lesson = Se spelplanen före ett drag
