## What the engines of the site say by themselves.

site-fault = la página y su programa no concuerdan: { $cause }
    .hint = es un fallo de thermobook; comuníquelo, por favor
site-no_book = todavía no hay ningún libro
site-turn_ended = el trabajo se ha interrumpido
site-cannot_edit = el formulario no puede cambiar esta parte
    .hint = corríjala en el texto, o deshaga
site-too_many_answers = se muestran como mucho { $most } soluciones a la vez
    .hint = imprímalas
