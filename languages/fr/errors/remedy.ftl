## Ways out that name a key of a spec, or a command.

remedy-fewer_to_a_page = per_page = { $most } conviendrait ; ou retirez per_page
remedy-smaller_size = les tailles jusqu’à { $side }x{ $side } tiendraient
remedy-per_page_everywhere = mettez per_page = { $count } dans chaque section
remedy-larger_paper = choisissez un papier plus grand
remedy-larger_paper_such_as = choisissez un papier plus grand, comme "{ $name }"
remedy-larger_paper_at_home = prenez le modèle "home" et un papier plus grand
remedy-print_at_home = pour quelques pages, prenez template = "home"
remedy-large_print_at_home = pour quelques pages, prenez template = "large-print-home"
remedy-print_at_a_shop = mettez template = "kdp", "lulu" ou "large-print" dans la description du livre
remedy-add_font = indiquez avec la clé font une police qui le contient, comme font = "MyFont.ttf", ou retirez-le
remedy-add_start = ajoutez une ligne comme start = 2027-01-01 en tête de la description du livre, ou dans cette section
remedy-add_count = ajoutez count = 10, until = 2027-03-31 ou ids = [...]
remedy-add_section = ajoutez les deux lignes [[section]] et count = 10 ; `thermobook init` écrit un exemple
remedy-usual_effort = la plage habituelle est effort = [{ $least }, { $most }]
remedy-later_edition = ajoutez edition = { $edition } en tête de la description du livre, ou --edition { $edition } ; cela change aussi les autres grilles
remedy-add_front_art = ajoutez image = "front.jpg", ou retirez cette ligne
remedy-fill_page = donnez-lui text, file, image ou qr
remedy-add_grid = ajoutez file = "..." ou grid = "..."
remedy-use_known_form = `thermobook solve --help` montre les formes qui peuvent être lues
remedy-check_copy = vérifiez qu’elle a été bien recopiée ; `thermobook solve --steps` montre jusqu’où mène la logique
