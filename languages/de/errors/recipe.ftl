## What is chosen by name.

recipe-kind = Rätselart
recipe-style = Stil

## The levels, within a message.

recipe-starter = Einstieg
recipe-easy = Leicht
recipe-medium = Mittel
recipe-hard = Schwer
recipe-expert = Experte

## Sizes. $kind and $style are written as in a spec.

recipe-not_a_size = { $text } ist keine Größe
    .hint = schreiben Sie eine Seitenlänge wie 8, oder Breite x Höhe wie "8x10"; mehrere Größen stehen in einer Liste wie [6, 8]
recipe-no_such_size = Rätsel der Art { $kind } gibt es nicht in der Größe { $size }
recipe-size_not_in_edition = Rätsel der Art { $kind } gibt es in Ausgabe { $edition } nicht in der Größe { $size }
recipe-no_such_size_in_style = Rätsel der Art { $kind } im Stil { $style } gibt es nicht in der Größe { $size }
recipe-sizes = es gibt die Größen { $sides }
recipe-sides = die Seiten reichen von { $shortest } bis { $longest }
recipe-sides_of_rectangles = die Seiten reichen von { $shortest } bis { $longest }, die längere höchstens doppelt so lang wie die kürzere
recipe-sizes_of_style = den Stil { $style } gibt es in den Größen { $sides }
recipe-squares_of_style = den Stil { $style } gibt es in Quadraten von { $least } bis { $most }

## Levels.

recipe-no_such_level = Rätsel der Art { $kind } in { $size } und im Stil { $style } gibt es nicht in der Stufe { $level }
recipe-levels = in dieser Größe und diesem Stil gibt es { $levels }
recipe-levels_and_least_side = in dieser Größe und diesem Stil gibt es { $levels }; für { $level } müssen beide Seiten mindestens { $least } lang sein
recipe-levels_and_sizes = in dieser Größe und diesem Stil gibt es { $levels }; { $level } gibt es in Größe { $sides }

## Styles and other choices.

recipe-no_such_style = Rätsel der Art { $kind } gibt es nicht im Stil { $style }
    .hint = { $kind } gibt es als { $styles }
recipe-no_prefill = Rätsel der Art { $kind } gibt es nicht mit vorgegebenen Feldern
    .hint = solche Felder gibt es nur bei { $others }
recipe-no_picture = { $recipe } hat kein Bild
    .hint = wählen Sie den Stil picture
recipe-not_a_calcudoku_sign = { $sign } ist kein Rechenzeichen eines Calcudokus
recipe-too_few_signs = mit { $signs } allein lässt sich kein Calcudoku machen
recipe-calcudoku_signs = schreiben Sie einige von + - x /, etwa "+-", darunter + oder x
recipe-sizes_between = die Größen reichen von { $least } bis { $most }
recipe-unsized = seine Größe folgt aus seinem Satz; lassen Sie die Größe also weg
