## Dealing the puzzles.

build-repeats_puzzle = { $what } repite el pasatiempo { $number }
build-repeats_avoided = { $what } repite un pasatiempo de { $file }, que debe evitarse
build-this_puzzle = este pasatiempo
build-this_picture = esta imagen
build-remove_repeated_id = quite este código; un pasatiempo girado o reflejado cuenta como el mismo
build-remove_repeat = quite la repetición; un pasatiempo girado o reflejado cuenta como el mismo
build-run_out = de { $recipe } no quedan más pasatiempos distintos después de { $count }
    .hint = pida menos, o añada otro tamaño, estilo o nivel
build-effort_not_met = ninguno de { $count } pasatiempos de { $recipe } tiene un esfuerzo de { $least } a { $most }
build-other_size_or_level = elija otro tamaño u otro nivel

## Drawing a puzzle again.

build-named_exactly = el pasatiempo { $number } no se puede cambiar: su sección lo fija exactamente
    .hint = quítelo de los pasatiempos cambiados (redraw) y cámbielo en su sección
build-no_other_like_it = el pasatiempo { $number } no se puede cambiar: no hay otro igual
    .hint = quítelo de los pasatiempos cambiados (redraw) y cambie su imagen, sus palabras o su tamaño
build-redraw_unknown = se pide cambiar { $name }, que no está en el libro
build-redraw_moves = al volver a sortear, el pasatiempo { $from } pasa al número { $to }, y el { $from } es nuevo

## Finding a puzzle.

build-no_such_number = el libro no tiene un pasatiempo { $number }
    .hint = elija de { $first } a { $last }
build-no_such_id = { $id } no está en este libro
    .hint = compruebe el archivo .toml, u omita --book para imprimir el pasatiempo en una hoja aparte
build-no_such_date = el libro no tiene un pasatiempo para el { $date }
    .hint = sus fechas van del { $first } al { $last }
build-no_dates = los pasatiempos del libro no tienen fechas
    .hint = dé el número del pasatiempo

## What was printed.

build-summary = { $count ->
    [one] { $count } pasatiempo comprobado, { $measures }
   *[other] { $count } pasatiempos comprobados, { $measures }
}
build-summary_of_booklet = { $book }; para el cuadernillo cargue { $sheets } e imprima a dos caras, volteando por el borde corto
build-summary_of_folded = { $book }; cargue { $sheets } para imprimir a dos caras
build-summary_of_extract = { $count ->
    [one] { $count } página de un libro de { $book }
   *[other] { $count } páginas de un libro de { $book }
}
build-sheets = { $count ->
    [one] { $count } hoja { $paper }
   *[other] { $count } hojas { $paper }
}
build-summary_of_cover = una cubierta de { $size } con sangrado, para { $measures }
build-summary_of_guide = una guía para una cubierta de { $size } con sangrado, para { $measures }
build-not_bindable = { $shop } no encuaderna libros de { $pages } páginas en este formato
    .hint = dé --pages de { $least } a { $most }
build-no_code = { $count ->
    [one] no se imprime código QR para el pasatiempo { $numbers }: sería demasiado denso para escanearlo en el espacio que hay
   *[other] no se imprime código QR para los pasatiempos { $numbers }: sería demasiado denso para escanearlo en el espacio que hay
}
build-more = { $count } más
build-about_puzzle = el pasatiempo { $number } { $note }
build-about_titled_puzzle = el pasatiempo { $number } ({ $title }) { $note }

## The next volume.

build-next_needs_isbn = necesita su propio ISBN, y hasta entonces no lleva código de barras
build-next_has_later_dates = sus fechas siguen a las anteriores; compruebe que los títulos aún encajan
build-next_has_same_puzzles = nombra los mismos pasatiempos o imágenes que el anterior; ponga otros nuevos
build-next_has_same_words = tiene las mismas palabras que el libro anterior, en cuadrículas nuevas; cámbielas por otras
build-not_copied = este valor no se puede copiar al volumen siguiente
    .hint = póngalo entre comillas rectas

## A file for each puzzle.

build-nothing_to_name_by = el pasatiempo { $number } no tiene { $placeholder } con que nombrarlo
    .hint = use --name "{ "{" }number{ "}" }"
build-unknown_placeholder = el nombre { $name } tiene un marcador desconocido
    .hint = use { "{" }number{ "}" }, { "{" }date{ "}" } o { "{" }id{ "}" }
build-no_plain_name = el nombre { $name } no es un simple nombre de archivo
    .hint = evite / \ : * ? " < > | y un punto al principio; --dir indica la carpeta
build-unusable_name = el nombre { $name } no se puede dar a un archivo
    .hint = use uno como "puzzle-{ "{" }date{ "}" }", de { $most } caracteres como mucho
build-same_file = los pasatiempos { $first } y { $second } se escribirían ambos en { $file }
    .hint = ponga { "{" }number{ "}" } en --name

## Checking a manifest.

build-listed_twice = el pasatiempo { $puzzle } repite { $earlier }
    .hint = vuelva a generar el libro
build-rebuilds_another = { $id } reconstruye otro pasatiempo
    .hint = es un fallo de thermobook; por favor, comuníquelo con el código
build-overlaps = está sobre otra cuadrícula de la página { $page }
build-wrong_number = tiene el número { $number } en vez del { $expected }
build-number_out_of_order = su número { $number } está fuera de orden
build-topics_again = { $count ->
    [one] el tema { $title } se repite en este libro o en su serie; con más temas, o menos pasatiempos, se evitaría
   *[other] { $count } pasatiempos tienen un tema que ya salió en este libro o en su serie, como { $title }; con más temas, o menos pasatiempos, se evitaría
}
build-only_crosswords = este formato solo admite crucigramas, y aquí hay un { $kind }
    .hint = exporte solo crucigramas, o elija svg, png o pdf
build-letter_beyond_puz = un archivo .puz no puede contener { $letter } en una casilla de este pasatiempo
build-choose_ipuz = elija el formato ipuz
build-facts_again = { $topics }. Un tema tiene una sola frase para criptogramas, que puede salir dos veces
build-sign_beyond_puz = un archivo .puz no puede llevar a la vez { $letter } en una casilla y { $sign } en una pista o un título
