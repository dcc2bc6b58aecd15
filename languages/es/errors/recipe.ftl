## What is chosen by name.

recipe-kind = tipo de pasatiempo
recipe-style = estilo

## The levels, within a message.

recipe-starter = Iniciación
recipe-easy = Fácil
recipe-medium = Medio
recipe-hard = Difícil
recipe-expert = Experto

## Sizes. $kind and $style are written as in a spec.

recipe-not_a_size = { $text } no es un tamaño
    .hint = escriba un lado, como 8, o ancho x alto, como "8x10"; varios tamaños van en una lista, como [6, 8]
recipe-no_such_size = no hay pasatiempos de tipo { $kind } en tamaño { $size }
recipe-size_not_in_edition = no hay pasatiempos de tipo { $kind } en tamaño { $size } en la edición { $edition }
recipe-no_such_size_in_style = no hay pasatiempos de tipo { $kind } y estilo { $style } en tamaño { $size }
recipe-sizes = los tamaños son { $sides }
recipe-sides = los lados van de { $shortest } a { $longest }
recipe-sides_of_rectangles = los lados van de { $shortest } a { $longest }, y el mayor mide como mucho el doble del menor
recipe-sizes_of_style = el estilo { $style } existe en los tamaños { $sides }
recipe-squares_of_style = el estilo { $style } existe en cuadrados de { $least } a { $most }

## Levels.

recipe-no_such_level = no hay pasatiempos de tipo { $kind }, de { $size } y estilo { $style } en el nivel { $level }
recipe-levels = con este tamaño y estilo hay { $levels }
recipe-levels_and_least_side = con este tamaño y estilo hay { $levels }; el nivel { $level } necesita que ambos lados midan { $least } o más
recipe-levels_and_sizes = con este tamaño y estilo hay { $levels }; el nivel { $level } existe en tamaño { $sides }

## Styles and other choices.

recipe-no_such_style = no hay pasatiempos de tipo { $kind } en el estilo { $style }
    .hint = { $kind } existe en estilo { $styles }
recipe-no_prefill = no hay pasatiempos de tipo { $kind } con casillas de ayuda
    .hint = esas casillas solo existen en { $others }
recipe-no_picture = { $recipe } no tiene imagen
    .hint = elija el estilo picture
recipe-not_a_calcudoku_sign = { $sign } no es un signo de calcudoku
recipe-too_few_signs = no se puede hacer un calcudoku solo con { $signs }
recipe-calcudoku_signs = escriba algunos de + - x /, como "+-", con + o x entre ellos
recipe-sizes_between = sus tamaños van de { $least } a { $most }
recipe-unsized = su tamaño depende de su frase, así que no lo indique
