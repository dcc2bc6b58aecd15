## The spec as a whole.

spec-no_section = { $file } no tiene secciones, así que el libro estaría vacío
spec-key_of_a_section = esta clave va en una sección, bajo una línea [[section]]
spec-key_of_the_book = esta clave es de todo el libro: póngala encima del primer [[section]]
spec-key_above_weekday = esta clave es de la sección: póngala encima de [section.weekday]
spec-empty_list = esta lista está vacía
    .hint = ponga en ella un valor, o quite la línea
spec-too_many_puzzles = esto da más de { $most } pasatiempos, el límite de un libro
    .hint = divídalo en volúmenes
spec-too_many_redraws = redraw tiene más de { $most } números
    .hint = para cambiar tantos pasatiempos, cambie la semilla

## Other books.

spec-avoids_itself = { $file } tendría que evitarse a sí mismo
    .hint = haga que cada volumen evite solo los anteriores
spec-too_many_avoided = este libro evita más de { $most } archivos .toml
    .hint = indique en su lugar los manifiestos de los volúmenes anteriores
spec-nothing_to_avoid = { $file } no tiene pasatiempos que evitar
    .hint = indique el archivo .toml de un libro anterior, o su manifiesto

## Texts, pictures and fonts.

spec-backslash_in_text = una barra invertida de este texto se ha leído como un código especial
    .hint = escríbala dos veces, o ponga el texto entre comillas simples
spec-plain_text = el texto de { $key } se imprime sin formato, por su línea { $line }: { $why }
spec-too_many_pictures = el libro tiene más de { $most } imágenes
    .hint = divídalo en volúmenes
spec-two_sided = esta plantilla da un libro impreso a dos caras
    .hint = desactive la impresión a una cara (one_sided), o elija la plantilla para casa (home)
spec-unknown_placeholder = el rótulo { $label } no tiene el marcador { $placeholder }
    .hint = tiene { $known }; escriba { "{{" } y { "}}" } para las llaves que deban quedar
spec-font_lacks_digits = a la fuente { $font } le faltan cifras
    .hint = indique una que tenga del 0 al 9
spec-too_many_fonts = esta lista tiene más de { $most } fuentes
    .hint = deje las que el libro necesita
spec-font_without_file = esta fuente no tiene archivo
    .hint = escriba { "{" } file = "Fonts.ttc", face = 2 { "}" }
spec-give_font_path = dé la ruta de un archivo de fuente, a partir del archivo .toml
spec-unknown_face = este archivo no tiene el estilo { $face }
    .hint = escriba su nombre o su número: { $faces }
spec-numbered_face = { $number } para { $face }

## Pages of the publisher's own.

spec-no_web_address = { $text } no es una dirección web
    .hint = escríbala como "https://example.org/page", con %20 para un espacio
spec-long_address = esta dirección tiene { $length } caracteres, lo que da un código demasiado grande
    .hint = use una de { $most } como mucho
spec-hash_in_play_url = esta dirección no puede llevar #
    .hint = termínela antes del #, donde va el código de cada pasatiempo
spec-too_many_pages = el libro tiene más de { $most } páginas propias
    .hint = junte algunas: un texto largo sigue por varias páginas
spec-page_text_and_file = esta página tiene a la vez texto y un archivo
    .hint = deje uno de los dos, o haga dos páginas
spec-empty_page = esta página no tiene nada que imprimir

## The cover, the ISBN and the price.

spec-cover_without_title = sin texto ni imagen, la cubierta no tendría título
spec-barcode_without_isbn = un código de barras necesita el ISBN del libro
    .hint = escriba el ISBN; o desactive esto, y la imprenta pondrá el suyo
spec-ismn = { $text } es un ISMN, que es para partituras
    .hint = ningún ISBN empieza por 979-0; compárelo con el que le asignaron
spec-no_isbn = { $text } no es un ISBN
    .hint = un ISBN tiene 13 cifras y empieza por 978 o 979; uno antiguo tiene 10
spec-isbn_typo = el dígito de control del ISBN { $text } no cuadra
    .hint = hay una cifra mal o dos cambiadas; compárelo con el que le asignaron
spec-price_without_amount = el precio { $price } no tiene un importe legible
spec-price_in_any_dollars = el precio { $price } no dice en qué dólares está
spec-price_without_currency = el precio { $price } no nombra una moneda por sus tres letras
spec-write_price = escríbalo como "12.99 USD" o "9.99 GBP"
spec-price_without_code = el precio { $price } solo se imprime como texto, porque el código de barras no puede llevarlo
spec-price_without_barcode = el precio { $price } solo se imprime como texto, porque la cubierta no lleva código de barras propio

## The dates and the length of a section.

spec-days_without_dates = los días de la semana necesitan fechas, y esta sección no las tiene
spec-put_weekday = ponga en ella un día de la semana, o quite la línea
spec-put_ids = ponga en ella los códigos de los pasatiempos
spec-until_without_start = un último día necesita un primer día, y esta sección no lo tiene
spec-ends_before_start = esta sección acabaría el { $last }, antes de empezar el { $first }
    .hint = compruebe el año y dónde acaba la sección anterior
spec-no_day_comes = ninguno de los días de esta sección cae entre el { $first } y el { $last }
    .hint = haga que acabe más tarde
spec-no_length = esta sección no dice cuántos pasatiempos tiene
spec-lengths_disagree = { $count ->
    [one] { $key } y { $other } no coinciden: { $key } da { $count } pasatiempo, y { $other } da { $other_count }
   *[other] { $key } y { $other } no coinciden: { $key } da { $count } pasatiempos, y { $other } da { $other_count }
}
    .hint = quite uno de los dos, o ajuste { $key }
spec-own_material = lo que usted ha aportado
spec-weekday_without_dates = los ajustes por día necesitan fechas, y esta sección no las tiene
spec-weekday_left_out = { $day } no está entre los días de esta sección
    .hint = añádalo a days, o quite este ajuste
spec-weekday_twice = { $day } aparece dos veces
    .hint = deje solo uno
spec-sorted_dates = una sección con fechas no se puede ordenar: cada pasatiempo es de su día
    .hint = quite el orden (order) o el primer día (start); una sección con fechas puede subir de nivel con [section.weekday]

## The puzzles of a section.

spec-signs_and_style = no se pueden indicar a la vez los signos y el estilo
    .hint = quite el estilo, o dé al calcudoku su propia sección
spec-beside_ids = { $key } no tiene efecto junto a ids, que fija exactamente sus pasatiempos
    .hint = quítelo, o pase los códigos a una sección aparte
spec-beside_own = { $key } no tiene efecto junto a { $other }, que da pasatiempos propios
    .hint = quítelo, o pase sus pasatiempos a una sección aparte
spec-no_efforts = esto no es un intervalo de esfuerzo
spec-write_efforts = escriba el mínimo y el máximo, como effort = [4, 6]
spec-effort_with_material = el esfuerzo no tiene efecto con palabras o imágenes propias
    .hint = quítelo
spec-no_such_size = no hay { $kind } de tamaño { $size }
spec-no_style = { $kind } no tiene estilo ni casillas de ayuda
    .hint = quite esa línea

## A setter's own puzzles.

spec-names_no_puzzle = esto no indica ningún pasatiempo
    .hint = añada uno, o quite la sección
spec-by_without_own = by es para pasatiempos propios, y esta sección no los tiene
    .hint = añada file = "...", o indique arriba el autor del libro
spec-long_credit = el título o el autor de este pasatiempo tiene más de { $most } caracteres
    .hint = acórtelo
spec-unread_words = este pasatiempo trae un texto que thermobook no lee: «{ $words }»
    .hint = si no añade nada a las reglas habituales de { $kind }, escriba kind = "{ $kind }" en su sección; si añade algo, no se puede comprobar
spec-no_grid = este pasatiempo no tiene cuadrícula
spec-file_and_grid = este pasatiempo tiene a la vez un archivo y una cuadrícula
    .hint = deje uno de los dos
spec-title_for_several = este título es para un pasatiempo, y aquí hay varios
    .hint = dé a cada uno su propia entrada, o quite el título

## Words and pictures for puzzles.

spec-kind_takes_none = { $key } no tiene efecto en este tipo de pasatiempo
    .hint = elija el tipo { $kinds }
spec-words_twice = esta sección tiene dos fuentes de palabras
    .hint = deje solo los temas, sus palabras o los archivos
spec-no_own_words = { $key } es para palabras propias, y esta sección no las tiene
    .hint = añada words o word_file, o quítelo
spec-too_few_puzzles = { $count ->
    [one] esta sección tiene { $count } pasatiempo para { $least } listas, mensajes o imágenes
   *[other] esta sección tiene { $count } pasatiempos para { $least } listas, mensajes o imágenes
}
    .hint = quite la cantidad, y habrá uno para cada cual
spec-picture_count = esto indica { $count } imágenes, y una sección admite de 1 a { $most }
    .hint = indique archivos PNG, JPEG o SVG, o una carpeta que los tenga
spec-style_with_picture = un pasatiempo con imagen no puede tener el estilo { $style }
    .hint = quite el estilo
spec-size_works = con el tamaño { $size } sí cabe; o no indique el tamaño
spec-make_room = divida la lista, o elija un tamaño mayor o una forma más llena
spec-no_other_grid = estas palabras no dan otra cuadrícula después de { $count }
    .hint = pida menos, o añada palabras
spec-too_many_messages = esta sección tiene más de { $most } mensajes
    .hint = divídala
spec-empty_message = este mensaje no tiene letras
    .hint = escriba uno, o quite la línea
spec-doubtful_title = { $title } es el título de su lista; si es una de las palabras, ponga word_layout = "one-list"
spec-word_with_heading = { $word } parece una palabra con un título o una definición
    .hint = deje solo la palabra; si es una frase, quite los dos puntos o el guion
spec-no_clue = { $word } no tiene definición
    .hint = escriba dos puntos y una definición tras cada palabra, como «nutria: Flota boca arriba»; o rellene la columna clue
spec-long_clue = esta definición tiene más de { $most } caracteres
    .hint = acórtela
spec-word_twice = { $word } está dos veces en la lista y se usa una
spec-same_in_grid = { $words } quedarían iguales en la cuadrícula
    .hint = conserve una, o pase la otra a otra lista
spec-too_many_words = esta lista tiene más de { $most } palabras, el límite de un pasatiempo
    .hint = divídala: en un archivo, una línea como «# Parte 2» empieza otra lista
spec-long_title = este título tiene más de { $most } caracteres
    .hint = acórtelo
spec-no_words = esta lista no tiene palabras
    .hint = ponga algunas
spec-one_phrase = esta lista solo tiene la frase { $phrase }
    .hint = separe las palabras con comas o saltos de línea
spec-colour_in_black = el color de la decoración no se imprime, porque la tinta es negra; para color, escriba ink = "colour"
spec-decor_without_topics = ningún pasatiempo tiene un tema de la edición 3, así que la decoración no tiene imagen ni dato de un tema; indique sus propias imágenes y notas
spec-or_picture_file = o indique un archivo de imagen, con su extensión
spec-note_twice = están indicados note y note_file
    .hint = deje solo uno
spec-too_many_in_turn = hay más de { $most }
    .hint = deje solo tantos como páginas tenga el libro
spec-no_notes = { $file } no tiene texto
    .hint = escriba una nota en cada línea
spec-not_a_story = una historia tiene dos dibujos, y puede tener un título
    .hint = escriba story = [["honeybee", "sunflower"]], o story = true; un texto para imprimir encima de los pasatiempos va en text
spec-story_needs_page = un laberinto con historia necesita una página entera
    .hint = quite per_page
spec-colour_on_cream = el color solo se imprime en papel blanco
    .hint = elija papel blanco, o tinta negra
spec-colour_and_outline = un libro sin gris tampoco tiene color
    .hint = quite outline, o elija tinta negra
spec-bleed_without_shop = solo una imprenta recorta las páginas, y esta plantilla no nombra ninguna que imprima a sangre
spec-beside_own_style = { $key } no puede ir junto a { $other }
    .hint = deje solo uno
spec-too_many_texts = una sección tiene como mucho { $most } frases
    .hint = repártalas entre varias secciones
spec-size_of_own_material = su propio material da a este { $kind } el tamaño { $size }
    .hint = no indique el tamaño
spec-text_is_not_coded = text se imprime tal cual, encima de un criptograma nuestro; para cifrar una frase suya, escriba texts
spec-clues_too_hard = las pistas incluidas son para adultos, y los niños de { $ages } años no podrían resolverlas
    .hint = indique sus palabras con sus pistas, como crucigrama sin estilo; o un clue_file
spec-clues_for_adults = las pistas incluidas son para adultos, así que los niños pueden necesitar ayuda con algunas
spec-topic_with_bank = una cuadrícula que se rellena con un clue_file no admite tema
    .hint = quite uno de los dos
spec-style_with_categories = el estilo { $style } elige entre nuestras historias, y sus categorías sustituyen a la historia
    .hint = quite el estilo, y ponga su historia en text
spec-key_among_categories = esta clave es de la sección, y no es una categoría
    .hint = póngala encima de [section.categories]
spec-table_of_a_section = esta tabla es de una sección: escriba [section.{ $key }]
spec-try_clue_file = para rellenar cuadrículas con ella, indíquela como clue_file; o divídala, con una línea como «# Parte 2»
