## Files.

font-not_a_font = { $name } no es una fuente
font-for_the_web = la fuente { $name } es una fuente web (WOFF)
font-damaged = la fuente { $name } está dañada o incompleta
font-no_outlines = la fuente { $name } no tiene contornos que un PDF pueda contener
font-use_truetype = use un archivo TrueType u OpenType: .ttf, .otf o .ttc
font-variable = la fuente { $name } es una fuente variable de la que no se pueden sacar la normal y la negrita
    .hint = use sus archivos estáticos, como Regular y Bold; en la descarga están en una carpeta «static»
font-restricted = la licencia de la fuente { $name } prohíbe incrustarla
font-bitmaps_only = la licencia de la fuente { $name } prohíbe incrustar sus contornos
font-use_embeddable = use otra fuente, o pida a su autor una copia que se pueda incrustar
font-not_embedded = la fuente { $name } está dañada y no se puede incrustar
    .hint = use otra copia, u otra fuente

## Characters. A script has its name in Unicode, which is English.

font-character = { $character } (U+{ $code })
font-right_to_left = { $character } se escribe de derecha a izquierda, algo que thermobook no sabe componer
font-right_to_left_script = { $character } es de una escritura de derecha a izquierda ({ $script }), que thermobook no sabe componer
font-unknown_script = { $character } es de una escritura ({ $script }) que thermobook no sabe componer
font-use_other_script = escriba este texto en otra escritura
font-control_character = el carácter de control { $character } no se puede imprimir
    .hint = si quería una barra invertida, escríbala dos veces o ponga el texto entre comillas simples
font-character_lacking = ninguna fuente tiene el carácter { $character }
