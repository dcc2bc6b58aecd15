## What a page cannot show.

markdown-html = no se puede componer HTML en un libro
    .hint = use Markdown, como *cursiva* y **negrita**; escriba \< para el signo mismo
markdown-footnote = no se puede componer una nota al pie en un libro
    .hint = ponga la observación entre paréntesis
markdown-struck_out = no se puede componer texto tachado en un libro
    .hint = quítelo, o escriba \~ para el signo mismo
markdown-raw_block = no se puede componer en un libro un bloque para otro programa
    .hint = quítelo; \newpage funciona en una línea aparte
markdown-too_long = este texto ocupa más de 1 MB
    .hint = repártalo en varias páginas

## New pages.

markdown-shared_page = este texto comparte su página, así que no puede empezar otra
    .hint = quite esta línea, o pase el texto a una página propia ([[page]])
markdown-break_among_text = { $command } está en medio de otro texto
    .hint = póngalo en una línea aparte

## Tables.

markdown-wide_table = no se puede componer en un libro una tabla de más de { $most } columnas
    .hint = divídala, o conviértala en una imagen
markdown-long_row = esta fila tiene más celdas que el encabezado de su tabla
    .hint = añada una columna al encabezado; escriba \| para el signo mismo

## Pictures.

markdown-picture_in_table = no se puede componer en un libro una imagen dentro de una tabla
    .hint = póngala encima o debajo de la tabla
markdown-picture_from_web = no se puede componer en un libro una imagen de la web
    .hint = guárdela junto al archivo .toml e indique el archivo de la imagen
markdown-picture_without_address = falta la dirección de esta imagen
    .hint = compruebe que también se copió el final del texto; escriba \! para el signo mismo
markdown-damaged_picture = los datos de esta imagen están dañados
    .hint = vuelva a exportar el texto
markdown-unknown_attribute = una imagen no admite { $name }
    .hint = quítelo; una imagen admite width y height, como { "{" }width=50%{ "}" }
markdown-no_picture_size = { $size } no es un tamaño de imagen
    .hint = escriba de 1% a 100%, o por ejemplo 5cm o 300px

## Other programs' marks. Each of the nouns goes into the first entry.

markdown-foreign = no se puede componer { $what } en un libro
    .hint = quite ese fragmento, o póngalo entre acentos graves (`) para imprimirlo tal cual
markdown-fenced_block = un bloque delimitado
markdown-definitions = una lista de definiciones
markdown-drawn_table = una tabla con bordes dibujados
markdown-table_without_bars = una tabla sin barras entre sus columnas
markdown-callout = un recuadro de aviso
markdown-contents = un índice
markdown-template_tag = una etiqueta de plantilla
markdown-formula = una fórmula en TeX
markdown-tex_command = el comando de TeX { $command }
markdown-rich_text = texto enriquecido (RTF)
markdown-title_block = un bloque de título
markdown-json_front_matter = una cabecera en JSON
markdown-note_link = un enlace a otra nota
markdown-highlight = texto resaltado
markdown-inline_footnote = una nota al pie
markdown-comment = un comentario entre %%
