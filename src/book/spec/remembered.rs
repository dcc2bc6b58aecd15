//! The slow steps of a puzzle from the user's material, each kept in the cache under all that it follows from.

use std::sync::Arc;

use crate::board::{Made, Maker, Material, Order, Random};
use crate::book::Cache;
use crate::kinds::vocabulary::Topic;
use crate::problem::Problem;
use crate::puzzle::Own;
use crate::words::Key;

pub fn made(maker: &Maker, order: &Order, seed: &str, cache: &dyn Cache) -> Result<Made, Problem> {
    let source = || {
        let Order { target, is_level_asked, is_tight, material } = order;
        let Material { words, message, picture, layout, bank, dictionary, text, categories } = material;
        let about_picture = picture.as_ref().map(|own| (&own.name, &own.caption, own.bitmap.size));
        let text = format!(
            "{seed:?} {target:?} {is_level_asked} {is_tight} {words:?} {message:?} {about_picture:?} {layout:?} \
             {bank:?} {text:?} {categories:?}"
        );
        let ink = picture.iter().flat_map(|own| own.bitmap.ink.iter()).map(|&is_ink| u8::from(is_ink));
        text.bytes().chain(ink).chain(dictionary.iter().flat_map(|own| own.bytes())).collect()
    };
    cache.remember(source, || (maker.make)(order, &mut Random::new(seed)))
}

pub fn proved(
    made: &Made,
    title: Option<String>,
    topic: Option<&'static Topic>,
    credit: Option<Key>,
    cache: &dyn Cache,
) -> Result<Arc<Own>, Problem> {
    let Made { board, level, note, .. } = made;
    let source =
        || format!("{:?} {:?} {level:?} {note:?} {title:?} {topic:?} {credit:?}", board.kind(), board.json()).into();
    cache.remember(source, || Own::made(made.clone(), title.clone(), topic, credit).map(Arc::new))
}
