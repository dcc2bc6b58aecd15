## Files.

font-not_a_font = { $name } n’est pas une police
font-for_the_web = la police { $name } est une police web (WOFF)
font-damaged = la police { $name } est abîmée ou incomplète
font-no_outlines = la police { $name } n’a pas de contours qu’un PDF puisse contenir
font-use_truetype = prenez un fichier TrueType ou OpenType : .ttf, .otf ou .ttc
font-variable = la police { $name } est une police variable dont on ne peut tirer ni romain ni gras
    .hint = prenez ses fichiers statiques, comme Regular et Bold ; le téléchargement les range dans un dossier « static »
font-restricted = la licence de la police { $name } interdit de l’incorporer
font-bitmaps_only = la licence de la police { $name } interdit d’incorporer ses contours
font-use_embeddable = prenez une autre police, ou demandez à son éditeur une version incorporable
font-not_embedded = la police { $name } est abîmée, et ne peut pas être incorporée
    .hint = prenez-en une autre copie, ou une autre police

## Characters. A script has its name in Unicode, which is English.

font-character = { $character } (U+{ $code })
font-right_to_left = { $character } s’écrit de droite à gauche, ce que thermobook ne sait pas composer
font-right_to_left_script = { $character } appartient à une écriture de droite à gauche ({ $script }), que thermobook ne sait pas composer
font-unknown_script = { $character } appartient à une écriture ({ $script }) que thermobook ne sait pas composer
font-use_other_script = écrivez ce texte dans une autre écriture
font-control_character = le caractère de contrôle { $character } ne peut pas être imprimé
    .hint = si vous vouliez une barre oblique inverse, doublez-la ou mettez le texte entre apostrophes
font-character_lacking = aucune police n’a le caractère { $character }
