## Paper.

layout-not_a_measure = { $text } no es un ancho y un alto
    .hint = escriba la medida como "6x9in" o "148x210mm"
layout-unknown_paper = papel desconocido { $text }
layout-give_measure = Dé una medida como "6x9in" o "148x210mm", o uno de estos: { $names }
layout-paper_out_of_range = el papel { $text } es demasiado pequeño o grande
    .hint = cada lado va de 2 in (51 mm) a 100 in (2540 mm)

## Templates.

# Follows the list of templates.
layout-or_template_file = , o dé la ruta de un archivo TOML
layout-templates_in_circle = las plantillas se amplían unas a otras en círculo: { $names }
    .hint = haga que una de ellas amplíe una plantilla incluida, como "home" o "kdp"
layout-too_many_templates = más de { $most } plantillas se amplían unas a otras
    .hint = una algunas de ellas
layout-length_out_of_range = { $key } está fuera de los límites
    .hint = el valor va de { $least }pt a { $most }pt

## Print shops. The first two entries stand for a shop's name, as the subject of a sentence.

layout-the_shop = la imprenta
layout-the_template = la plantilla
layout-unlisted_trim = { $paper } no está entre los formatos que { $shop } anuncia; el más cercano es { $nearest }
layout-trim_not_printed = { $shop } no imprime el formato { $paper }
layout-choose_listed_trim = elija uno como "{ $nearest }"; hay { $trims }
layout-choose_trim_in_range = elija un papel de { $narrowest } a { $widest } pulgadas de ancho y de { $lowest } a { $highest } pulgadas de alto, como "{ $example }"

## A book's measures.

layout-pages_of = { $count ->
    [one] { $count } página de { $paper }
   *[other] { $count } páginas de { $paper }
}
layout-inches_and_mm = { $inches } in ({ $mm } mm)
layout-spine_on_white = { $pages }, lomo de { $spine } en papel blanco
layout-spine_on_cream = { $pages }, lomo de { $spine } en papel crema

## What does not fit.

layout-no_room = una página de { $paper } no tiene sitio entre los márgenes y la cabecera
    .hint = elija márgenes o letra más pequeños, o títulos más cortos
layout-puzzle_captions_too_wide = los rótulos de un pasatiempo son más anchos que una página de { $paper }
layout-answer_captions_too_wide = los rótulos de una solución son más anchos que una página de { $paper }
layout-choose_smaller_captions = elija una letra más pequeña o rótulos más cortos
layout-puzzle_too_large = un pasatiempo ({ $grid }) no cabe en una página de { $paper } con casillas de { $cell } mm o más
layout-answer_too_large = una solución ({ $grid }) no cabe en una página de { $paper } con casillas de { $cell } mm o más
layout-too_many_puzzles = { $count } pasatiempos de hasta { $size } no caben en una página de { $paper } con casillas de { $cell } mm o más
layout-too_many_answers = { $count } soluciones de hasta { $size } no caben en una página de { $paper } con casillas de { $cell } mm o más
layout-clipping_too_narrow = { $width } mm es demasiado estrecho para resolver el pasatiempo { $number } ({ $size })
    .hint = con --width { $enough }mm cabría

## Preflight: where a finding is.

layout-on_page = página { $page }: { $what }
layout-preflight_page = revisión previa, página { $page }: { $what }
layout-preflight_pages = revisión previa, página { $page } (y { $more } más): { $what }
layout-preflight_cover = revisión previa, cubierta: { $what }

## Preflight: the whole book.

layout-too_few_pages = revisión previa: el libro tiene { $pages } páginas, y { $shop } exige al menos { $least }
layout-add_puzzles = { $count ->
    [one] añada { $count } pasatiempo a la última sección
   *[other] añada { $count } pasatiempos a la última sección
}
layout-too_many_pages = revisión previa: el libro tiene { $pages } páginas, y { $shop } encuaderna como mucho { $most } de { $paper }
layout-split_book = divida el libro en volúmenes de { $most } pasatiempos como mucho
layout-title_too_long = revisión previa: el título y el subtítulo tienen { $length } caracteres, y { $shop } admite { $most }
    .hint = quite { $excess }
layout-blank_run = revisión previa, página { $page }: { $count } en blanco sin interrupción, y { $shop } permite { $most }
    .hint = añada o quite un pasatiempo antes, o ponga facing_pages = false en la plantilla
layout-navigation_refused = revisión previa: { $shop } no admite enlaces ni marcadores
    .hint = desactívelos bajo [pdf] en la plantilla

## Preflight: a page.

layout-the_text = el texto { $text }
layout-a_figure = una figura
layout-in_margin = { $what } invade { $inches } in del margen que exige { $owner }
layout-overlap = { $first } y { $second } se solapan
layout-grids_touch = hay dos cuadrículas a menos de { $gap } mm
layout-stranded_heading = el título { $text } queda separado de lo que anuncia
layout-small_cell = una casilla de { $cell } mm no llega a los { $least } mm necesarios para escribir
layout-thin_line = una línea de { $width } pt es más fina que los { $least } pt que exige { $owner }
layout-small_type = una letra de { $size } pt es menor que los { $least } pt que exige { $owner }
layout-characters_lacking = ninguna fuente tiene todos los caracteres de { $text }
layout-faint_band = una banda al { $percent } % es demasiado tenue para mostrar una pista
layout-dark_band = una banda al { $percent } % es demasiado oscura para lo que lleva impreso
layout-dark_tint = una trama al { $percent } % es demasiado oscura para lo que lleva impreso
layout-light_tint = una trama al { $percent } % es más clara que el { $least } % que exige { $owner }

## Preflight: what mends a page. Those that start with a noun follow "choose a larger paper; or".

layout-widen_margins = amplíe los márgenes bajo [margins] en la plantilla
layout-smaller_type = una letra más pequeña
layout-smaller_type_or_labels = una letra más pequeña o rótulos más cortos
layout-raise_type = aumente los tamaños bajo [type] en la plantilla
layout-raise_line = aumente line bajo [grid] en la plantilla
layout-raise_tint = aumente tint y band bajo [grid] en la plantilla, o ponga outline = true
layout-set_band = ponga band = "25%" bajo [grid] en la plantilla
layout-set_tint = ponga tint = "22%" bajo [grid] en la plantilla
layout-set_outline = para una impresora sin grises, ponga outline = true
layout-fewer_puzzles = ponga menos pasatiempos por página
layout-other_digit_font = esta fuente solo tiene cifras que bajan de la línea; elija otra para digit_font

## The cover.

layout-cover_without_shop = la plantilla de este libro no es para una imprenta, así que su cubierta no tiene medidas de lomo ni de sangrado
# Follows the list of colours.
layout-or_hex_colour = { " " }(o escriba un color como "#1b62b0")
layout-badge_too_long = el texto del sello no cabe en él
    .hint = acórtelo
layout-blurb_too_long = el texto de la contraportada no cabe en ella
    .hint = acórtelo
layout-no_room_for_picture = el título, el subtítulo y el autor no dejan sitio para la imagen en la cubierta
    .hint = acórtelos
layout-no_room_for_barcode = la zona del código de barras es demasiado pequeña en la plantilla
    .hint = ponga barcode = "2x1.2in" bajo [shop] en la plantilla
layout-no_room_for_price = la zona del código de barras de la plantilla no tiene sitio para un precio
    .hint = ponga barcode = "2x1.2in" bajo [shop] en la plantilla, o quite price
layout-isbn_without_barcode = el ISBN { $isbn } no tiene código de barras: { $error }
layout-too_few_pages_for_spine = el lomo no lleva texto: { $shop } lo permite a partir de { $least } páginas
layout-spine_too_narrow = el lomo no lleva texto: en { $width } in, el título no cabe con letra de { $size } pt
layout-volume_too_long = el número del volumen no cabe en el lomo

## What is printed on the guide for a cover.

layout-guide_front = Portada
layout-guide_pages = { $shop }, { $pages } páginas
layout-guide_width = Ancho total: { $length }
layout-guide_height = Alto total: { $length }
layout-guide_spine = Lomo: { $length }
layout-guide_art = Ilustración de portada: { $width } x { $height } píxeles
layout-guide_back = Contraportada
layout-guide_white = Blanco: zona segura para el texto
layout-guide_grey = Gris: muy cerca de un borde o un pliegue
layout-guide_pink = Rosa: se corta o se dobla
layout-guide_dashes = Línea discontinua: pliegues
layout-guide_barcode = Código de barras

## The PDF.

layout-pdf_failed = no se ha podido componer el PDF: { $error }
    .hint = es un fallo de thermobook; comuníquelo junto con la descripción del libro
layout-no_such_ink = la plantilla no tiene las cifras de { $shop } para la tinta { $ink }
    .hint = elija { $inks }, u otra plantilla
layout-no_room_for_pictures = en { $paper }, estos pasatiempos no dejan sitio para un título con imágenes
    .hint = elija un tamaño menor, o quite el marco, la nota, la imagen o la historia
layout-no_room_for_decor = en { $paper }, el marco y la nota más larga no dejan sitio para los pasatiempos
    .hint = acorte las notas, o quite el marco
layout-the_decor = la decoración
layout-clues_in_large_print = las pistas de un autodefinido van en sus casillas, que no tienen sitio para letra grande
    .hint = elija un crucigrama, cuyas pistas van al lado, o una plantilla con letra más pequeña
layout-leave_out_decor = con menos adornos queda más sitio
