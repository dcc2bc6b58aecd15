## Any picture.

picture-unknown_format = { $name } ist kein Bild als PNG, JPEG oder SVG
    .hint = speichern Sie es in einem dieser Formate; eine neue Endung genügt nicht
picture-damaged = das Bild { $name } ist beschädigt oder unvollständig: { $cause }
    .hint = öffnen Sie es in einem Bildprogramm, und speichern Sie es noch einmal
picture-pixels_missing = es fehlen Pixel
picture-no_size = es hat keine Größe
picture-too_many_pixels = das Bild { $name } hat { $width } x { $height } Pixel
    .hint = verkleinern Sie es: Erlaubt sind 64.000.000 Pixel, und 65.535 je Seite
picture-unusable_profile = das Bild { $name } hat ein Farbprofil, das sich nicht anwenden lässt: { $error }
    .hint = öffnen Sie es in einem Bildprogramm, und speichern Sie es in sRGB
picture-blurred = { $name } wird mit { $dpi } dpi gedruckt; für 300 dpi sind { $width } x { $height } Pixel nötig
picture-use_sharper = nehmen Sie ein Bild mit mehr Pixeln oder ein SVG

## A picture that a puzzle is made from.

picture-blank = das Bild { $name } ist leer oder einfarbig
picture-no_figure = das Bild { $name } hat keine Figur, die sich vom Hintergrund abhebt
picture-choose_bolder = wählen Sie eines mit einer klaren Form auf einfarbigem Grund

## SVG.

picture-empty = das Bild { $name } ist leer
    .hint = prüfen Sie, ob es die richtige Datei ist
picture-links_to_file = das Bild { $name } verweist auf eine andere Datei, { $address }
    .hint = speichern Sie es mit eingebetteten Bildern oder als PNG
# Stands for the name of an embedded picture, as in "the picture inside logo.svg".
picture-inside = in { $name }
picture-too_many_inside = das Bild { $name } enthält zu viele andere Bilder
    .hint = speichern Sie es als PNG
picture-unknown_inside = das Bild { $name } enthält ein anderes vom Typ { $format }
    .hint = betten Sie dieses als PNG, JPEG oder SVG ein, oder speichern Sie das Ganze als PNG
picture-slow_filters = die Filter des Bildes { $name } zu zeichnen würde zu lange dauern
    .hint = speichern Sie es als PNG
picture-too_many_lines = das Bild { $name } hat mehr als 2.000.000 Linien und Kurven
    .hint = vereinfachen Sie es, oder speichern Sie es als PNG
picture-font_lacking = das Bild { $name } hat Text in der Schrift { $family }, die thermobook nicht hat
picture-character_lacking = das Bild { $name } enthält das Zeichen { $character }, das seiner Schrift fehlt
picture-convert_to_outlines = wandeln Sie den Text in Pfade um (in Inkscape: Pfad, Objekt in Pfad umwandeln), oder speichern Sie es als PNG

## Notes on an SVG.

picture-like_font = { $name } hat Text in { $fonts }, der in einer ähnlichen Schrift gesetzt wird, wenn Sie ihn nicht in Pfade umwandeln
picture-printed_as_pixels = { $name } hat Verläufe, Filter, Bilder oder Transparenz und wird daher als Pixelbild gedruckt
picture-between_notes = ;{ " " }

## What cannot be drawn in an SVG. The first entry takes any of the others.

picture-cannot_draw = das Bild { $name } enthält etwas, das thermobook nicht zeichnen kann: { $what }
    .hint = ändern Sie das in einem Zeichenprogramm, oder speichern Sie das Bild als PNG
picture-endless_functions = var() oder andere Funktionen ohne Ende
picture-variable_without_value = var({ $variable }) ohne brauchbaren Wert
picture-light_dark = light-dark() ohne zwei Farben
picture-colour = die Farbe { $value }
picture-style = den Stil { $style }
picture-transform = die Transformation { $value }
picture-too_many_rules = zu viele Stilregeln
picture-outside_style_sheet = ein Stylesheet in einer anderen Datei, { $address }
picture-deep_styles = tief verschachtelte Stile
picture-nested_rules = verschachtelte Stilregeln in { $selectors }
picture-selector = den Stilselektor { $selector }
picture-media_query = Stile, die vom Bildschirm abhängen, { $query }
picture-stretched_stroke = eine nicht skalierende Kontur, die verzerrt oder in zwei Größen gezeichnet ist
picture-foreign_object = ein fremdes Objekt, etwa Text in HTML
picture-flowed_text = Fließtext
picture-outside_use = ein <use> einer anderen Datei, { $address }
picture-use_with_variable = ein <use>, das ein var() setzt
picture-transform_box = den Stil transform-box
picture-outside_part = einen Teil in einer anderen Datei, { $address }
picture-mesh_gradient = einen Gitterverlauf
picture-element = ein <{ $tag }>

## Pictures of puzzles.

picture-too_large_to_make = ein Bild von { $width } x { $height } Pixeln lässt sich nicht erzeugen
    .hint = bleiben Sie mit kleinerem --dpi oder --width unter 64.000.000 Pixeln
picture-not_drawn = das Bild ließ sich nicht zeichnen
    .hint = das ist ein Fehler in thermobook; bitte melden Sie ihn mit der Kennung
