## Files.

font-not_a_font = { $name } ist keine Schrift
font-for_the_web = die Schrift { $name } ist eine Webschrift (WOFF)
font-damaged = die Schrift { $name } ist beschädigt oder unvollständig
font-no_outlines = die Schrift { $name } hat keine Umrisse, die ein PDF aufnehmen kann
font-use_truetype = nehmen Sie eine TrueType- oder OpenType-Datei: .ttf, .otf oder .ttc
font-variable = die Schrift { $name } ist eine variable Schrift, aus der sich kein normaler und kein fetter Schnitt bilden lässt
    .hint = nehmen Sie ihre statischen Dateien, etwa Regular und Bold; im Download liegen sie im Ordner „static“
font-restricted = die Lizenz der Schrift { $name } verbietet, sie einzubetten
font-bitmaps_only = die Lizenz der Schrift { $name } verbietet, ihre Umrisse einzubetten
font-use_embeddable = nehmen Sie eine andere Schrift, oder bitten Sie den Hersteller um eine Fassung, die eingebettet werden darf
font-not_embedded = die Schrift { $name } ist beschädigt und lässt sich nicht einbetten
    .hint = nehmen Sie eine andere Kopie davon oder eine andere Schrift

## Characters. A script has its name in Unicode, which is English.

font-character = { $character } (U+{ $code })
font-right_to_left = { $character } läuft von rechts nach links, was thermobook nicht richtig setzen kann
font-right_to_left_script = { $character } gehört zu einem Schriftsystem ({ $script }), das von rechts nach links läuft, was thermobook nicht richtig setzen kann
font-unknown_script = { $character } gehört zu einem Schriftsystem ({ $script }), das thermobook nicht richtig setzen kann
font-use_other_script = schreiben Sie diesen Text in einem anderen Schriftsystem
font-control_character = das Steuerzeichen { $character } lässt sich nicht drucken
    .hint = war ein Backslash gemeint, schreiben Sie ihn doppelt, oder setzen Sie den Text in einfache Anführungszeichen
font-character_lacking = keine Schrift hat das Zeichen { $character }
